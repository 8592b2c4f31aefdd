#pragma once

#include "db/progress.h"

#include <QObject>
#include <QThreadPool>

class QSettings;

namespace kifolio::ui {

[[nodiscard]] training::Day today();

/// The progress file, which lies in the data folder, as the GUI thread uses it. Work is done elsewhere, in the order
/// in which it was asked for, and is never dropped.
class ProgressKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProgressKeeper(QSettings& settings, QObject* parent = nullptr);
    ~ProgressKeeper() override;

    /// Calls work(the file) on another thread. Then either done(its value) is called on this one, or failed is sent.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        launch([task = std::move(work), finish = std::move(done)](db::ProgressFile& file) {
            return task(file).map([&](auto value) -> std::function<void()> {
                return [result = std::make_shared<decltype(value)>(std::move(value)), finish] {
                    finish(std::move(*result));
                };
            });
        });
    }
    void run(std::function<Result<>(db::ProgressFile&)> work);

    /// Whether anything has ever been trained. Until then there is no file.
    [[nodiscard]] bool hasFile() const;
    [[nodiscard]] const db::ProgressFile::Summary& summary() const { return summary_; }
    [[nodiscard]] int dailyLimit() const;
    void setDailyLimit(int cards);

signals:
    void summaryChanged();
    void failed(const QString& message);

private:
    void launch(std::function<Result<std::function<void()>>(db::ProgressFile&)> work);
    void recount();

    QSettings& settings_;
    std::filesystem::path path_;
    std::unique_ptr<db::ProgressFile> file_; ///< Only the pool's thread touches it.
    db::ProgressFile::Summary summary_;
    training::Day countedOn_;
    QThreadPool pool_;
};

} // namespace kifolio::ui
