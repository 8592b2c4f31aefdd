#include "core/ics/session.h"

#include "core/base/ascii.h"

namespace kifolio::ics {

Session::Session(Login login, std::string site, std::string date)
    : login_(std::move(login)), site_(std::move(site)), date_(std::move(date))
{
}

std::vector<Event> Session::receive(std::string_view bytes)
{
    for (const Line& line : reader_.read(bytes)) {
        if (stage_ == Stage::LoggedIn)
            readLine(line);
        else if (stage_ != Stage::Refused)
            readLogin(line.text);
    }
    if (stage_ < Stage::LoggedIn && answerQuestion(trimmed(reader_.unfinished())))
        reader_.dropUnfinished();
    return std::exchange(events_, {});
}

void Session::send(std::string_view command)
{
    for (const char c : command)
        output_ += static_cast<unsigned char>(c) < ' ' || c == '\x7F' || c == '\xFF' ? ' ' : c;
    output_ += '\n';
}

std::vector<Event> Session::close()
{
    while (!games_.empty())
        endGame(games_.begin()->first, GameResult::Unknown, "The connection ended here.");
    stage_ = Stage::Refused;
    return std::exchange(events_, {});
}

bool Session::answerQuestion(std::string_view question)
{
    if (question == "login:" && stage_ == Stage::Greeting) {
        send(login_.name.empty() ? "guest" : login_.name);
        stage_ = Stage::NameSent;
    } else if (question == "login:" || (question == "password:" && stage_ == Stage::PasswordSent)) {
        refuse(lastNotice_.empty() ? "the server asks again for a name" : lastNotice_);
    } else if (question == "password:" && stage_ == Stage::NameSent) {
        if (login_.password.empty())
            refuse("that name is registered, and needs its password");
        else
            send(std::exchange(login_.password, {}));
        stage_ = std::max(stage_, Stage::PasswordSent);
    } else if (question.starts_with("Press return to enter") && question.ends_with(':') && stage_ == Stage::NameSent) {
        send({});
        stage_ = Stage::PasswordSent;
    } else {
        return false;
    }
    lastNotice_.clear();
    return true;
}

void Session::refuse(std::string reason)
{
    stage_ = Stage::Refused;
    login_.password.clear();
    events_.emplace_back(LoginRefused{std::move(reason)});
}

void Session::readLogin(std::string_view line)
{
    const std::string_view text = trimmed(line);
    if (answerQuestion(text))
        return;
    events_.emplace_back(Message{.line = std::string(line)});
    constexpr std::string_view lead = " session as ";
    const std::size_t at = text.find(lead);
    if (!text.starts_with("**** Starting ") || at == text.npos) {
        if (const std::size_t first = text.find_first_not_of("* "); first != text.npos && lastNotice_.empty())
            lastNotice_ = text.substr(first, text.find_last_not_of("* ") + 1 - first);
        return;
    }
    const std::string_view name = text.substr(at + lead.size());
    stage_ = Stage::LoggedIn;
    login_.password.clear();
    // The dollar sign keeps the user's aliases out of it.
    for (const char* command : {"$style 12", "$iset startpos 1", "$iset ms 1"})
        send(command);
    events_.emplace_back(LoggedIn{std::string(name.substr(0, name.find_first_of("( ")))});
}

void Session::readLine(const Line& line)
{
    if (line.continues && last_) {
        events_.emplace_back(Message{last_->kind, line.text, last_->sender, last_->channel, line.text, true});
        // Only the server's own notices are read again whole: what a player wrote must never pass for one.
        if (last_->kind == Message::Kind::Game && last_->line.size() < LineReader::longestLine) {
            last_->line.append(last_->line.ends_with(' ') ? "" : " ").append(line.text);
            readGameNotice(last_->line);
        }
        return;
    }
    last_.reset();
    if (line.continues)
        return;
    Message message = messageIn(line.text);
    if (message.sender.empty()) {
        if (trimmed(line.text).empty() || readBoard(line.text) || readMoveList(line.text))
            return;
        readGameNotice(line.text);
    }
    last_ = message;
    events_.emplace_back(std::move(message));
}

} // namespace kifolio::ics
