#pragma once

#include "core/ics/session.h"

#include <QTcpSocket>
#include <QTimer>

namespace kifolio::ui {

struct ServerAddress {
    QString host;
    std::uint16_t port = 5000;
};

/// A session's socket. It connects only when it is told to.
class Connection : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Closed, Opening, Open };

    explicit Connection(QObject* parent = nullptr);
    ~Connection() override;

    void open(const ServerAddress& address, ics::Login login);
    /// Leaves, and ends the games as they stand.
    void close();
    /// Does nothing unless the login is over.
    void send(const QString& command);

    [[nodiscard]] State state() const { return state_; }
    /// For the user: who is connected to what, or why nobody is.
    [[nodiscard]] const QString& status() const { return status_; }
    /// Whether the last connection ended against the user's wish.
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }

signals:
    void stateChanged();
    void heard(const kifolio::ics::Message& message);
    void gameChanged(const std::shared_ptr<const kifolio::ics::LiveGame>& game);

private:
    void readSome();
    void announce(const std::vector<ics::Event>& events);
    void end(const QString& why, bool isFailure);
    void setState(State state, const QString& status);

    QTcpSocket socket_;
    QTimer patience_;
    QTimer reading_;
    std::optional<ics::Session> session_;
    QString host_;
    State state_ = State::Closed;
    QString status_;
    bool hasFailed_ = false;
    bool isLeaving_ = false;
};

} // namespace kifolio::ui
