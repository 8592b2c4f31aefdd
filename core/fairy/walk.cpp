#include "core/fairy/walk.h"

namespace kifolio::fairy {
namespace {

/// Follows one piece's paths, and calls reach(action) for each move that they end in.
template <typename Reach>
class Walker {
public:
    Walker(const Board& board, Cell from, Reach reach)
        : board_(board), variant_(board.variant()), kind_(board.kindAt(from)), side_(board.at(from).side()),
          ahead_(side_ == Side::White ? 1 : -1), action_{.from = from}, reach_(reach)
    {
    }

    void run()
    {
        follow(kind_.gait);
        if (variant_.isIn(kind_.beyond, side_, action_.from))
            follow(kind_.gaitBeyond);
        for (Cell cell = 0; kind_.goesAnywhere && cell < variant_.cellCount(); ++cell) {
            if (!board_.at(cell) || board_.at(cell).is(opponent(side_)))
                arrive(cell, Action::Form::Plain);
        }
    }

private:
    void follow(const Gait& gait)
    {
        const Square origin = variant_.squareOf(action_.from);
        for (const Path& path : gait.paths) {
            if (path.isInitial && !variant_.isIn(kind_.home, side_, action_.from))
                continue;
            if (path.flight == Path::Flight::None)
                walk(path, 0, origin.file, origin.rank);
            else
                fly(path, origin.file, origin.rank);
        }
    }

    /// The piece has left its cell, and what it took on the way is gone.
    [[nodiscard]] Man seenAt(Cell cell) const
    {
        return cell == action_.from || (action_.stopCount > 0 && std::ranges::count(action_.stops(), cell) > 0)
                   ? Man()
                   : board_.at(cell);
    }

    /// An oblique leap goes straight first, then diagonally.
    [[nodiscard]] bool isWayFree(int file, int rank, int files, int ranks) const
    {
        while (std::max(std::abs(files), std::abs(ranks)) > 1) {
            const int across = std::abs(files) >= std::abs(ranks) ? signOf(files) : 0;
            const int along = std::abs(ranks) >= std::abs(files) ? signOf(ranks) : 0;
            file += across;
            rank += along;
            if (board_.at(file, rank))
                return false;
            files -= across;
            ranks -= along;
        }
        return true;
    }

    void walk(const Path& path, std::size_t leg, int file, int rank)
    {
        const Stride& stride = path.strides[leg];
        const int files = stride.files * ahead_;
        const int ranks = stride.ranks * ahead_;
        const bool isLast = leg + 1 == path.strides.size();
        const int width = variant_.size.files;
        // A slide around a cylinder stops short of a whole turn.
        const int range = stride.wraps && ranks == 0 ? std::min<int>(stride.range, width - 1) : stride.range;
        file += files * stride.skipped;
        rank += ranks * stride.skipped;
        for (int step = 0; step < range; ++step) {
            if (stride.way != Stride::Way::Any &&
                isWayFree(file, rank, files, ranks) != (stride.way == Stride::Way::Free))
                return;
            file = stride.wraps ? ((file + files) % width + width) % width : file + files;
            rank += ranks;
            if (!variant_.contains(file, rank))
                return;
            const Cell cell = variant_.cellAt(file, rank);
            const Man man = seenAt(cell);
            if (man) {
                meet(path, leg, cell, man);
                return;
            }
            if (isLast && (stride.modes & Stride::EnPassant) && cell == board_.enPassant() && side_ == board_.turn())
                arrive(cell, Action::Form::EnPassant);
            else if (isLast && (stride.modes & Stride::Empty))
                arrive(cell, isDoubleStep(path, cell) ? Action::Form::DoubleStep : Action::Form::Plain);
            else if (stride.modes & Stride::Empty)
                walk(path, leg + 1, file, rank);
        }
    }

    /// A step from the first rank, as in Horde, cannot be answered en passant.
    [[nodiscard]] bool isDoubleStep(const Path& path, Cell to) const
    {
        return path.isInitial && kind_.isPawn && to - action_.from == 2 * ahead_ &&
               variant_.rankFor(side_, action_.from) > 0;
    }

    void meet(const Path& path, std::size_t leg, Cell cell, Man man)
    {
        if (man.isWall())
            return;
        const int modes = path.strides[leg].modes;
        const bool captures = (modes & (man.is(side_) ? Stride::Friend : Stride::Enemy)) != 0;
        if (leg + 1 == path.strides.size()) {
            if (captures)
                arrive(cell, Action::Form::Plain);
            return;
        }
        const Square square = variant_.squareOf(cell);
        if (modes & (man.is(side_) ? Stride::OverFriend : Stride::OverEnemy))
            walk(path, leg + 1, square.file, square.rank);
        if (captures) {
            action_.addStop(cell);
            walk(path, leg + 1, square.file, square.rank);
            action_.dropStop();
        }
    }

    void fly(const Path& path, int file, int rank)
    {
        constexpr int mostHurdles = 3;
        const Stride& stride = path.strides.front();
        int passed = 0;
        for (int step = 0; step < stride.range; ++step) {
            file += stride.files * ahead_;
            rank += stride.ranks * ahead_;
            if (!variant_.contains(file, rank))
                return;
            const Cell cell = variant_.cellAt(file, rank);
            const Man man = board_.at(cell);
            if (passed > 0 && (man ? man.is(opponent(side_)) : path.flight != Path::Flight::Vault))
                arrive(cell, path.flight == Path::Flight::Trample ? Action::Form::Trample : Action::Form::Plain);
            if (!man)
                continue;
            if (man.isWall() ||
                (path.flight == Path::Flight::Hurdle ? passed == mostHurdles : board_.kindAt(cell).rank >= kind_.rank))
                return;
            ++passed;
        }
    }

    void arrive(Cell to, Action::Form form)
    {
        if (!kind_.confines.empty() && !variant_.isIn(kind_.confines, side_, to))
            return;
        Action action{.from = action_.from, .to = to, .form = form};
        for (const Cell stop : action_.stops()) {
            if (stop != to)
                action.addStop(stop);
        }
        if (to == action.from && action.stopCount == 0)
            action = {.form = Action::Form::Pass};
        reach_(action);
    }

    const Board& board_;
    const Variant& variant_;
    const Kind& kind_;
    Side side_;
    int ahead_;
    Action action_;
    Reach reach_;
};

} // namespace

void addGaitActions(const Board& board, Cell from, Actions& actions)
{
    const auto first = static_cast<std::ptrdiff_t>(actions.size());
    Walker(board, from, [&](const Action& action) { actions.push_back(action); }).run();
    if (!board.kindAt(from).mayRepeat)
        return;
    const auto identity = [](const Action& action) { return std::tie(action.to, action.stopCount, action.stopCells); };
    std::ranges::stable_sort(actions.begin() + first, actions.end(), {}, identity);
    actions.erase(std::ranges::unique(actions.begin() + first, actions.end(), {}, identity).begin(), actions.end());
}

bool isAttacked(const Board& board, Cell cell, Side by, bool countsRoyals)
{
    const Variant& variant = board.variant();
    const Square target = variant.squareOf(cell);
    const int ahead = by == Side::White ? 1 : -1;
    bool isHit = false;
    const auto note = [&](const Action& action) {
        isHit |= action.to == cell || std::ranges::count(action.stops(), cell) > 0;
    };
    Cell from = 0;
    for (int file = 0; file < variant.size.files; ++file) {
        for (int rank = 0; rank < variant.size.ranks; ++rank, ++from) {
            if (!board.at(from).is(by))
                continue;
            const Kind& kind = board.kindAt(from);
            const int offset = variant.offsetIndex((target.file - file) * ahead, (target.rank - rank) * ahead);
            if ((kind.reach.empty() || kind.reach[offset]) && (countsRoyals || !kind.isRoyal))
                Walker(board, from, note).run();
            if (isHit)
                return true;
        }
    }
    return false;
}

void surveyGait(const Variant& variant, Kind& kind)
{
    const int width = variant.size.files;
    const int height = variant.size.ranks;
    std::vector<std::uint8_t> modesAt(variant.offsetIndex(width - 1, height - 1) + 1);
    bool isStraight = !kind.goesAnywhere;
    int leastAdvance = kind.gait.paths.empty() || !kind.beyond.empty() ? 0 : height;
    for (const Gait* gait : {&kind.gait, &kind.gaitBeyond}) {
        for (const Path& path : gait->paths) {
            const Stride& first = path.strides.front();
            const Stride& last = path.strides.back();
            leastAdvance = std::min(leastAdvance, first.ranks);
            isStraight &= !first.wraps && !last.wraps && path.strides.size() <= 2 && first.files == last.files &&
                          first.ranks == last.ranks;
            const bool isSimple = path.strides.size() == 1;
            const int modes = (first.modes | last.modes) & (Stride::Empty | Stride::Enemy | Stride::Friend);
            kind.mayRepeat |= !isSimple;
            for (int step = 1 + first.skipped; !isSimple || step <= first.range + first.skipped; ++step) {
                if (std::abs(first.files * step) >= width || std::abs(first.ranks * step) >= height)
                    break;
                std::uint8_t& marked = modesAt[variant.offsetIndex(first.files * step, first.ranks * step)];
                kind.mayRepeat |= (marked & modes) != 0;
                marked |= modes;
            }
        }
    }
    kind.deadRanks = std::max(leastAdvance, 0);
    kind.mayRepeat |= !isStraight;
    if (isStraight && variant.royalty == Variant::Royalty::Checkmate) {
        for (const std::uint8_t modes : modesAt)
            kind.reach.push_back((modes & Stride::Enemy) != 0);
    }
}

} // namespace kifolio::fairy
