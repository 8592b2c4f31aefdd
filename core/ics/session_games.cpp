#include "core/base/ascii.h"
#include "core/formats/tag_values.h"
#include "core/ics/session.h"

// How a Session follows games.
namespace kifolio::ics {
namespace {

std::optional<GameNumber> gameNumberAfter(std::string_view line, std::string_view lead)
{
    if (!line.starts_with(lead))
        return std::nullopt;
    line.remove_prefix(lead.size());
    const auto number = toNumber<std::uint32_t>(line.substr(0, line.find_first_not_of("0123456789")));
    return number ? std::optional(GameNumber{*number}) : std::nullopt;
}

/// Takes "Ann (1500)" or "Bob ( 987)", and a "vs." after it, off the text.
bool takePlayer(std::string_view& text, std::string& name, std::string& rating)
{
    const std::size_t open = text.find(" (");
    const std::size_t close = text.find(')', open);
    if (close == text.npos || !isHandle(trimmed(text.substr(0, open))))
        return false;
    name = trimmed(text.substr(0, open));
    const auto number = parseRating(trimmed(text.substr(open + 2, close - open - 2)));
    rating = number ? std::to_string(*number) : "";
    text = trimmed(text.substr(close + 1));
    text.remove_prefix(text.starts_with("vs. ") ? 4 : 0);
    return true;
}

std::string firstTwoWords(std::string_view text)
{
    const std::vector<std::string_view> all = words(text);
    return all.size() < 2 ? std::string{} : lowered(fmt::format("{} {}", all[0], all[1])).substr(0, 64);
}

} // namespace

bool Session::readBoard(std::string_view line)
{
    if (line.starts_with("<b1> "))
        return true;
    if (!line.starts_with("<12> "))
        return false;
    const auto complain = [this](const std::string& reason) {
        events_.emplace_back(Message{Message::Kind::Refusal, "A board from the server was left out: " + reason + '.'});
        return true;
    };
    const Result<BoardReport> report = parseBoardReport(line);
    if (!report)
        return complain(report.error().message);
    if (report->role == Role::StartOfList) {
        if (list_)
            list_->start = report->fen;
        return true;
    }
    auto known = games_.find(report->game);
    const bool isIsolated = report->role == Role::Isolated;
    if (known != games_.end() && !isIsolated && known->second->report().role != report->role) {
        endGame(report->game, GameResult::Unknown, {});
        known = games_.end();
    }
    std::shared_ptr<LiveGame> game = known == games_.end() || isIsolated ? nullptr : known->second;
    if (game) {
        if (const Result<> followed = game->follow(*report); !followed)
            return complain(followed.error().message);
    } else {
        if (games_.size() == mostGames)
            return complain(fmt::format("at most {} games are followed at once", mostGames));
        const Announcement announced =
            announced_ && announced_->players == report->players ? *announced_ : Announcement{};
        Result<LiveGame> fresh =
            LiveGame::from(*report, announced.description.substr(announced.description.find(' ') + 1));
        if (!fresh)
            return complain(fresh.error().message);
        game = std::make_shared<LiveGame>(std::move(*fresh));
        describe(*game, announced);
        if (isIsolated)
            game->end(GameResult::Unknown, {});
        else
            games_[report->game] = game;
    }
    // In a variant whose moves cannot be read, every board is a gap that no list will fill.
    constexpr int mostRequests = 3;
    if (game->isPartial() && !game->hasMoves() && !isIsolated && listRequests_[report->game]++ < mostRequests) {
        send(fmt::format("$moves {}", static_cast<std::uint32_t>(report->game)));
        ++awaitedLists_;
    }
    events_.emplace_back(GameChanged{game});
    return true;
}

bool Session::readMoveList(std::string_view line)
{
    std::string_view text = trimmed(line);
    if (!list_) {
        Announcement game;
        if (awaitedLists_ == 0 || !takePlayer(text, game.players[0], game.ratings[0]) ||
            !takePlayer(text, game.players[1], game.ratings[1]) || !text.starts_with("---"))
            return awaitedLists_ > 0 && line.starts_with("Movelist for game ");
        --awaitedLists_;
        list_ = MoveList{std::move(game)};
        return true;
    }
    constexpr std::size_t longestList = 10'000;
    if ((text.starts_with('{') && !text.starts_with("{Game ")) || ++list_->lines > longestList) {
        finishMoveList();
        return true;
    }
    if (text.find(" match, ") != text.npos) {
        list_->game.description = firstTwoWords(text);
        return true;
    }
    const std::vector<std::string_view> fields = words(text);
    if (!fields[0].ends_with('.') || !toNumber(fields[0].substr(0, fields[0].size() - 1)))
        return fields[0] == "Move" || fields[0].starts_with("----");
    for (const std::string_view field : std::span(fields).first(std::min<std::size_t>(fields.size(), 5)).subspan(1)) {
        if (!field.starts_with('('))
            list_->moves.push_back({std::string(field.substr(0, 16))});
        else if (!list_->moves.empty())
            list_->moves.back().took = parseMoveTime(field);
    }
    return true;
}

void Session::finishMoveList()
{
    const MoveList list = *std::exchange(list_, std::nullopt);
    for (const auto& [number, game] : games_) {
        if (game->report().players == list.game.players && game->isPartial() &&
            game->complete(list.start, list.moves)) {
            describe(*game, list.game);
            listRequests_.erase(number);
            events_.emplace_back(GameChanged{game});
        }
    }
}

void Session::readGameNotice(std::string_view line)
{
    if (line.starts_with("Creating: ") || gameNumberAfter(line, "Game ")) {
        std::string_view text = line.substr(std::min(line.find(':'), line.size() - 1) + 1);
        Announcement game;
        text = trimmed(text);
        if (takePlayer(text, game.players[0], game.ratings[0]) && takePlayer(text, game.players[1], game.ratings[1])) {
            game.description = firstTwoWords(text);
            announced_ = std::move(game);
        }
    }
    for (const char* lead : {"Removing game ", "You are no longer examining game "}) {
        if (const auto left = gameNumberAfter(line, lead))
            endGame(*left, GameResult::Unknown, {});
    }
    const auto number = gameNumberAfter(line, "{Game ");
    const std::size_t names = line.find(") ");
    const std::size_t close = line.rfind('}');
    if (!number || names == line.npos || close == line.npos || close < names + 2)
        return;
    if (const auto result = parseResult(trimmed(line.substr(close + 1)));
        result && !trimmed(line.substr(close + 1)).empty())
        endGame(*number, *result, std::string(line.substr(names + 2, close - names - 2)));
}

void Session::describe(LiveGame& game, const Announcement& announced) const
{
    game.setTag("Event", announced.description.empty() ? "Server game" : "Server " + announced.description + " game");
    game.setTag("Site", site_);
    game.setTag("Date", date_);
    game.setTag("WhiteElo", announced.ratings[0]);
    game.setTag("BlackElo", announced.ratings[1]);
}

void Session::endGame(GameNumber number, GameResult result, std::string reason)
{
    listRequests_.erase(number);
    if (const auto entry = games_.extract(number)) {
        entry.mapped()->end(result, std::move(reason));
        events_.emplace_back(GameChanged{entry.mapped()});
    }
}

} // namespace kifolio::ics
