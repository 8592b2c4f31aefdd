#pragma once

#include "core/ics/line_reader.h"
#include "core/ics/live_game.h"
#include "core/ics/message.h"

#include <variant>

namespace kifolio::ics {

struct Login {
    std::string name; ///< Empty for a guest.
    std::string password;
};

struct LoggedIn {
    std::string name;
};

/// The session is of no more use.
struct LoginRefused {
    std::string reason;
};

struct GameChanged {
    /// It is the same object for as long as the game lasts; the server gives a finished game's number to another.
    std::shared_ptr<const LiveGame> game;
};

using Event = std::variant<Message, LoggedIn, LoginRefused, GameChanged>;

/// One visit to a server that speaks as FICS does. It knows no socket and no clock: bytes go in, and events and bytes
/// come out.
class Session {
public:
    static constexpr std::size_t mostGames = 32;

    /// `site` and `date` are for the games' tags. The password is sent once at most, and then forgotten.
    Session(Login login, std::string site, std::string date);

    [[nodiscard]] std::vector<Event> receive(std::string_view bytes);
    /// Sends one line, whatever the text holds.
    void send(std::string_view command);
    [[nodiscard]] std::string takeOutput() { return std::exchange(output_, {}); }
    /// The connection has gone: every game ends unfinished.
    [[nodiscard]] std::vector<Event> close();

    [[nodiscard]] bool isLoggedIn() const { return stage_ == Stage::LoggedIn; }

private:
    enum class Stage : std::uint8_t { Greeting, NameSent, PasswordSent, LoggedIn, Refused };

    /// What was announced of a game whose board has not come.
    struct Announcement {
        std::array<std::string, 2> players;
        std::array<std::string, 2> ratings;
        std::string description; ///< "rated blitz".
    };
    struct MoveList {
        Announcement game;
        std::string start;
        std::vector<ListedMove> moves;
        std::size_t lines = 0;
    };

    bool answerQuestion(std::string_view question);
    void refuse(std::string reason);
    void readLogin(std::string_view line);
    void readLine(const Line& line);

    /// Each says whether the line was one for it alone.
    bool readBoard(std::string_view line);
    bool readMoveList(std::string_view line);
    void readGameNotice(std::string_view line);
    void finishMoveList();
    void describe(LiveGame& game, const Announcement& announced) const;
    void endGame(GameNumber number, GameResult result, std::string reason);

    Login login_;
    std::string site_;
    std::string date_;
    Stage stage_ = Stage::Greeting;
    LineReader reader_;
    std::string output_;
    std::vector<Event> events_;
    std::optional<Message> last_; ///< What a wrapped line continues.
    std::string lastNotice_;      ///< What the server first said after the last answer.

    std::map<GameNumber, std::shared_ptr<LiveGame>> games_;
    std::map<GameNumber, int> listRequests_;
    std::optional<Announcement> announced_;
    std::optional<MoveList> list_;
    int awaitedLists_ = 0;
};

} // namespace kifolio::ics
