#include "ui/training/progress_keeper.h"

#include "ui/collection/data_folder.h"
#include "ui/collection/display_text.h"

#include <QDate>
#include <QFileInfo>
#include <QSettings>
#include <QTimer>

namespace kifolio::ui {

training::Day today()
{
    return training::Day(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
}

ProgressKeeper::ProgressKeeper(QSettings& settings, QObject* parent)
    : QObject(parent), settings_(settings), path_(toPath(dataFolder(settings)) / "progress.sqlite")
{
    pool_.setMaxThreadCount(1);
    auto* calendar = new QTimer(this);
    calendar->start(std::chrono::minutes(1));
    connect(calendar, &QTimer::timeout, this, [this] {
        if (countedOn_ != today())
            recount();
    });
    recount();
}

ProgressKeeper::~ProgressKeeper()
{
    pool_.waitForDone();
}

void ProgressKeeper::run(std::function<Result<>(db::ProgressFile&)> work)
{
    launch([task = std::move(work)](db::ProgressFile& file) {
        return task(file).map([] { return std::function<void()>([] {}); });
    });
}

bool ProgressKeeper::hasFile() const
{
    return QFileInfo::exists(fromPath(path_));
}

int ProgressKeeper::dailyLimit() const
{
    return std::max(1, settings_.value("training/dailyLimit", 50).toInt());
}

void ProgressKeeper::setDailyLimit(int cards)
{
    settings_.setValue("training/dailyLimit", cards);
    recount();
}

void ProgressKeeper::recount()
{
    countedOn_ = today();
    if (hasFile())
        run([](db::ProgressFile&) { return Result<>(); });
}

void ProgressKeeper::launch(std::function<Result<std::function<void()>>(db::ProgressFile&)> work)
{
    pool_.start([this, task = std::move(work), day = today(), limit = dailyLimit()] {
        const auto tell = [this](const Error& error) {
            QMetaObject::invokeMethod(this, [this, error] { emit failed(errorText(error)); });
        };
        if (!file_) {
            auto opened = db::ProgressFile::open(path_);
            if (!opened)
                return tell(opened.error());
            file_ = std::move(*opened);
        }
        const auto finish = task(*file_);
        if (!finish)
            return tell(finish.error());
        const auto counted = file_->summary(day, limit);
        if (!counted)
            tell(counted.error());
        QMetaObject::invokeMethod(this, [this, finish, counted] {
            summary_ = counted.value_or(summary_);
            emit summaryChanged();
            (*finish)();
        });
    });
}

} // namespace kifolio::ui
