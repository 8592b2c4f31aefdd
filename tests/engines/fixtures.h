#pragma once

#include "core/base/ascii.h"
#include "core/engines/engine.h"
#include "core/variants/registry.h"

#include <QString>

namespace kifolio::test {

/// A position of "chess", "go:9" and the like, after moves such as "e4 c5".
inline EnginePosition positionOf(std::string_view rules, std::string_view moves = {}, std::string start = {})
{
    EnginePosition position{.rules = findRules(rules), .start = std::move(start)};
    const auto walked = std::move(position.rules->startPosition(position.start).value());
    for (const std::string_view text : words(moves)) {
        position.steps.push_back({walked->parseMove(text).value()});
        walked->apply(position.steps.back());
    }
    return position;
}

inline std::unique_ptr<Position> replayed(const EnginePosition& position)
{
    auto walked = std::move(position.rules->startPosition(position.start).value());
    for (const Step& step : position.steps)
        walked->apply(step);
    return walked;
}

inline Move moveIn(const EnginePosition& position, std::string_view text)
{
    return replayed(position)->parseMove(text).value();
}

inline QString labelsOf(const EnginePosition& position, const std::vector<Move>& moves)
{
    const auto walked = replayed(position);
    std::string text;
    for (const Move& move : moves) {
        text += walked->moveLabel(move) + ' ';
        walked->play(move);
    }
    return QString::fromStdString(text).trimmed();
}

/// The move that a search gave, or else why there is none.
inline QString answerOf(const EnginePosition& position, const Result<SearchResult>& result)
{
    if (!result)
        return QString::fromStdString(result.error().message);
    if (result->move)
        return labelsOf(position, {*result->move});
    return result->resigns ? "resigns" : "no move";
}

inline QString scoreOf(const std::optional<Evaluation>& evaluation)
{
    return evaluation ? QString::fromStdString(evaluationText(*evaluation)) : "none";
}

/// An engine that speaks just enough of the protocol, and runs the shell command `onSearch` when it is to think.
/// It leaves its process id in its log.
inline EngineSpec scriptedEngine(Protocol protocol, const std::string& onSearch, const std::string& onStop = ":")
{
    static const std::map<Protocol, std::string> cases{
        {Protocol::Uci, R"(uci) echo "id name Puppet"; echo "option name MultiPV type spin default 1 min 1 max 9"
                                echo "option name Daring type spin default 3 min 0 max 9"; echo uciok;;
                           isready) echo readyok;; go) eval "$1";; stop) eval "$2";;)"},
        {Protocol::Cecp, R"(protover) echo 'feature myname="Puppet" ping=1 setboard=1 done=1';;
                            ping) echo "pong $rest";; go|analyze) eval "$1";; '?'|exit) eval "$2";;)"},
        {Protocol::Gtp, R"(genmove) eval "$1";; uci|xboard|protover) printf '? unknown command\n\n';;
                           *) printf '= Puppet\n\n';;)"}};
    const std::string script = "echo \"pid $$\" >&2; while read -r command rest; do case $command in quit) exit;; " +
                               cases.at(protocol) + " esac; done";
    return {.name = "Puppet",
            .command = "/bin/sh",
            .arguments = {"-c", script, "puppet", onSearch, onStop},
            .protocol = protocol};
}

} // namespace kifolio::test
