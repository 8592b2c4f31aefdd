#include "ui/ics/connection.h"

#include "ui/collection/display_text.h"

#include <QDate>

namespace kifolio::ui {

Connection::Connection(QObject* parent) : QObject(parent), status_(tr("Not connected."))
{
    using namespace std::chrono_literals;
    socket_.setReadBufferSize(1 << 20);
    patience_.setSingleShot(true);
    patience_.setInterval(30s);
    reading_.setSingleShot(true);
    connect(&patience_, &QTimer::timeout, this,
            [this] { end(tr("%1 did not finish the login within 30 seconds.").arg(host_), true); });
    connect(&reading_, &QTimer::timeout, this, &Connection::readSome);
    connect(&socket_, &QTcpSocket::readyRead, &reading_, qOverload<>(&QTimer::start));
    connect(&socket_, &QTcpSocket::connected, this, [this] {
        socket_.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket_.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    });
    connect(&socket_, &QTcpSocket::errorOccurred, this, [this] {
        const QString cause = socket_.errorString();
        while (session_ && socket_.bytesAvailable() > 0)
            readSome();
        if (isLeaving_)
            end(tr("Disconnected from %1.").arg(host_), false);
        else if (state_ == State::Open)
            end(tr("The connection to %1 was lost: %2.").arg(host_, cause), true);
        else
            end(tr("Could not connect to %1: %2.").arg(host_, cause), true);
    });
}

Connection::~Connection()
{
    socket_.disconnect(this);
}

void Connection::open(const ServerAddress& address, ics::Login login)
{
    close();
    host_ = address.host;
    isLeaving_ = hasFailed_ = false;
    session_.emplace(std::move(login), host_.toStdString(), QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    setState(State::Opening, tr("Connecting to %1…").arg(host_));
    patience_.start();
    socket_.connectToHost(address.host, address.port);
}

void Connection::close()
{
    end(tr("Disconnected from %1.").arg(host_), false);
}

void Connection::send(const QString& command)
{
    if (state_ != State::Open)
        return;
    isLeaving_ = QStringList{"quit", "exit", "bye"}.contains(command.trimmed(), Qt::CaseInsensitive);
    session_->send(command.toStdString());
    socket_.write(QByteArray::fromStdString(session_->takeOutput()));
}

void Connection::readSome()
{
    // A flood is taken in helpings, between which the window goes on.
    constexpr qint64 helping = 16 << 10;
    if (!session_)
        return;
    const std::vector<ics::Event> events = session_->receive(socket_.read(helping).toStdString());
    if (const std::string answer = session_->takeOutput(); !answer.empty() && socket_.isWritable())
        socket_.write(QByteArray::fromStdString(answer));
    announce(events);
    if (socket_.bytesAvailable() > 0)
        reading_.start();
}

void Connection::announce(const std::vector<ics::Event>& events)
{
    // A game is told of as it is after all these events, so only its last one counts.
    const auto isOutdated = [&](const ics::Event& event, const ics::GameChanged& change) {
        return std::any_of(&event + 1, events.data() + events.size(), [&](const ics::Event& later) {
            return std::holds_alternative<ics::GameChanged>(later) &&
                   std::get<ics::GameChanged>(later).game == change.game;
        });
    };
    for (const ics::Event& event : events) {
        if (const auto* message = std::get_if<ics::Message>(&event)) {
            emit heard(*message);
        } else if (const auto* change = std::get_if<ics::GameChanged>(&event)) {
            if (!isOutdated(event, *change))
                emit gameChanged(change->game);
        } else if (const auto* refusal = std::get_if<ics::LoginRefused>(&event)) {
            end(tr("%1 refused the login: %2").arg(host_, fromUtf8(refusal->reason).left(200)), true);
        } else if (session_) {
            patience_.stop();
            setState(State::Open, tr("%1 on %2").arg(fromUtf8(std::get<ics::LoggedIn>(event).name).left(40), host_));
        }
    }
}

void Connection::end(const QString& why, bool isFailure)
{
    if (!session_)
        return;
    const std::vector<ics::Event> last = session_->close();
    session_.reset();
    patience_.stop();
    socket_.abort();
    hasFailed_ = isFailure;
    setState(State::Closed, why);
    announce(last);
    emit heard({isFailure ? ics::Message::Kind::Refusal : ics::Message::Kind::Sent, why.toStdString()});
}

void Connection::setState(State state, const QString& status)
{
    state_ = state;
    status_ = status;
    emit stateChanged();
}

} // namespace kifolio::ui
