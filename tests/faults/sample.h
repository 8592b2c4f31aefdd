#pragma once

#include "core/formats/game_writer.h"
#include "core/variants/registry.h"
#include "tests/db/fixtures.h"
#include "tests/support/random_games.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace kifolio::test {

/// PGN of this many games. Each has its number as its round, in its players' names and in its comment.
inline std::string numberedGames(int first, int count)
{
    static const std::vector<std::string> lines = [] {
        std::mt19937 random(1);
        std::vector<std::string> texts;
        for (int i = 0; i < 40; ++i) {
            const std::string text = gameText(pack(randomGame(random, defaultRules(), {}, 60, 2)), Format::Pgn).value();
            texts.push_back(text.substr(text.find("1. ")));
        }
        return texts;
    }();
    std::string text;
    for (int number = first; number < first + count; ++number) {
        text += fmt::format("[Event \"Batch {1}\"]\n[Round \"{0}\"]\n[White \"Ash {0}\"]\n[Black \"Yew {2}\"]\n\n"
                            "{{Game {0}}} {3}\n",
                            number, number % 10, number % 37, lines[static_cast<std::size_t>(number) % lines.size()]);
    }
    return text;
}

/// Each game as its number and text. It throws if one cannot be read.
inline std::vector<std::string> textsOf(const std::vector<FoundGame>& games)
{
    std::vector<std::string> texts;
    texts.reserve(games.size());
    for (const FoundGame& found : games)
        texts.push_back(std::to_string(found.number) + gameText(found.game, Format::Pgn).value());
    return texts;
}

/// Gives up root's right to write anywhere, for this thread and whatever it starts. Call it before there are others.
inline bool obeyPermissions()
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0)
        return false;
    for (__u32* set : {&sets[0].effective, &sets[0].permitted, &sets[0].inheritable})
        *set &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

inline const bool obeysPermissions = obeyPermissions();

class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder))
    {
        std::filesystem::permissions(folder_, std::filesystem::perms(0555));
        if (std::ofstream(folder_ / "proof"))
            throw std::runtime_error("the folder could not be made read-only");
    }
    ~ReadOnlyFolder()
    {
        std::error_code ignored;
        std::filesystem::permissions(folder_, std::filesystem::perms(0755), ignored);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    std::filesystem::path folder_;
};

} // namespace kifolio::test
