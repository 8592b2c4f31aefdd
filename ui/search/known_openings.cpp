#include "ui/search/known_openings.h"

#include "core/text/fold.h"

#include <QRegularExpression>

namespace kifolio::ui {
namespace {

constexpr KnownOpening namedOpenings[] = {
    {"Alekhine Defence", "e4 Nf6"},
    {"Benko Gambit", "d4 Nf6 c4 c5 d5 b5"},
    {"Benoni Defence", "d4 Nf6 c4 c5 d5"},
    {"Benoni: Modern", "d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6"},
    {"Bird Opening", "f4"},
    {"Bishop's Opening", "e4 e5 Bc4"},
    {"Bogo-Indian Defence", "d4 Nf6 c4 e6 Nf3 Bb4+"},
    {"Budapest Gambit", "d4 Nf6 c4 e5"},
    {"Caro-Kann Defence", "e4 c6"},
    {"Caro-Kann: Advance", "e4 c6 d4 d5 e5"},
    {"Caro-Kann: Classical", "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5"},
    {"Caro-Kann: Panov Attack", "e4 c6 d4 d5 exd5 cxd5 c4"},
    {"Catalan Opening", "d4 Nf6 c4 e6 g3"},
    {"Centre Game", "e4 e5 d4 exd4 Qxd4"},
    {"Colle System", "d4 d5 Nf3 Nf6 e3"},
    {"Danish Gambit", "e4 e5 d4 exd4 c3"},
    {"Dutch Defence", "d4 f5"},
    {"Dutch: Leningrad", "d4 f5 g3 Nf6 Bg2 g6"},
    {"English Opening", "c4"},
    {"English: Reversed Sicilian", "c4 e5"},
    {"English: Symmetrical", "c4 c5"},
    {"Four Knights Game", "e4 e5 Nf3 Nc6 Nc3 Nf6"},
    {"French Defence", "e4 e6"},
    {"French: Advance", "e4 e6 d4 d5 e5"},
    {"French: Classical", "e4 e6 d4 d5 Nc3 Nf6"},
    {"French: Exchange", "e4 e6 d4 d5 exd5"},
    {"French: Rubinstein", "e4 e6 d4 d5 Nc3 dxe4"},
    {"French: Tarrasch", "e4 e6 d4 d5 Nd2"},
    {"French: Winawer", "e4 e6 d4 d5 Nc3 Bb4"},
    {"Grünfeld Defence", "d4 Nf6 c4 g6 Nc3 d5"},
    {"Grünfeld: Exchange", "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5"},
    {"Italian Game", "e4 e5 Nf3 Nc6 Bc4"},
    {"Italian: Evans Gambit", "e4 e5 Nf3 Nc6 Bc4 Bc5 b4"},
    {"Italian: Giuoco Piano", "e4 e5 Nf3 Nc6 Bc4 Bc5"},
    {"Italian: Two Knights Defence", "e4 e5 Nf3 Nc6 Bc4 Nf6"},
    {"King's Gambit", "e4 e5 f4"},
    {"King's Indian Attack", "Nf3 d5 g3"},
    {"King's Indian Defence", "d4 Nf6 c4 g6 Nc3 Bg7"},
    {"King's Indian: Classical", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5"},
    {"King's Indian: Four Pawns Attack", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f4"},
    {"King's Indian: Sämisch", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3"},
    {"London System", "d4 d5 Nf3 Nf6 Bf4"},
    {"Modern Defence", "e4 g6"},
    {"Nimzo-Indian Defence", "d4 Nf6 c4 e6 Nc3 Bb4"},
    {"Nimzo-Indian: Classical", "d4 Nf6 c4 e6 Nc3 Bb4 Qc2"},
    {"Nimzo-Indian: Rubinstein", "d4 Nf6 c4 e6 Nc3 Bb4 e3"},
    {"Nimzo-Larsen Attack", "b3"},
    {"Old Indian Defence", "d4 Nf6 c4 d6"},
    {"Petroff (Russian) Defence", "e4 e5 Nf3 Nf6"},
    {"Philidor Defence", "e4 e5 Nf3 d6"},
    {"Pirc Defence", "e4 d6 d4 Nf6 Nc3 g6"},
    {"Ponziani Opening", "e4 e5 Nf3 Nc6 c3"},
    {"Queen's Gambit", "d4 d5 c4"},
    {"Queen's Gambit Accepted", "d4 d5 c4 dxc4"},
    {"Queen's Gambit Declined", "d4 d5 c4 e6"},
    {"Queen's Gambit: Albin Countergambit", "d4 d5 c4 e5"},
    {"Queen's Gambit: Chigorin", "d4 d5 c4 Nc6"},
    {"Queen's Gambit: Exchange", "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5"},
    {"Queen's Gambit: Ragozin", "d4 d5 c4 e6 Nc3 Nf6 Nf3 Bb4"},
    {"Queen's Gambit: Tarrasch", "d4 d5 c4 e6 Nc3 c5"},
    {"Queen's Indian Defence", "d4 Nf6 c4 e6 Nf3 b6"},
    {"Réti Opening", "Nf3 d5 c4"},
    {"Ruy Lopez (Spanish)", "e4 e5 Nf3 Nc6 Bb5"},
    {"Ruy Lopez: Berlin", "e4 e5 Nf3 Nc6 Bb5 Nf6"},
    {"Ruy Lopez: Closed", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"},
    {"Ruy Lopez: Exchange", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"},
    {"Ruy Lopez: Marshall Attack", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5"},
    {"Ruy Lopez: Open", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4"},
    {"Ruy Lopez: Schliemann", "e4 e5 Nf3 Nc6 Bb5 f5"},
    {"Scandinavian Defence", "e4 d5"},
    {"Scotch Game", "e4 e5 Nf3 Nc6 d4"},
    {"Semi-Slav Defence", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"},
    {"Semi-Slav: Botvinnik", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 Bg5 dxc4"},
    {"Semi-Slav: Meran", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Bd3 dxc4 Bxc4 b5"},
    {"Sicilian Defence", "e4 c5"},
    {"Sicilian: Accelerated Dragon", "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6"},
    {"Sicilian: Alapin", "e4 c5 c3"},
    {"Sicilian: Classical", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6"},
    {"Sicilian: Closed", "e4 c5 Nc3 Nc6 g3"},
    {"Sicilian: Dragon", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6"},
    {"Sicilian: Kan", "e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6"},
    {"Sicilian: Moscow", "e4 c5 Nf3 d6 Bb5+"},
    {"Sicilian: Najdorf", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"},
    {"Sicilian: Najdorf, English Attack", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3"},
    {"Sicilian: Najdorf, Poisoned Pawn", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6"},
    {"Sicilian: Richter-Rauzer", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bg5"},
    {"Sicilian: Rossolimo", "e4 c5 Nf3 Nc6 Bb5"},
    {"Sicilian: Scheveningen", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6"},
    {"Sicilian: Smith-Morra Gambit", "e4 c5 d4 cxd4 c3"},
    {"Sicilian: Sveshnikov", "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5"},
    {"Sicilian: Taimanov", "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6"},
    {"Slav Defence", "d4 d5 c4 c6"},
    {"Torre Attack", "d4 Nf6 Nf3 e6 Bg5"},
    {"Trompowsky Attack", "d4 Nf6 Bg5"},
    {"Vienna Game", "e4 e5 Nc3"},
};

QStringList plainWords(const QString& text)
{
    static const QRegularExpression between("[^a-z0-9]+");
    return QString::fromStdString(folded(text.toStdString())).remove('\'').split(between, Qt::SkipEmptyParts);
}

} // namespace

std::span<const KnownOpening> knownOpenings()
{
    return namedOpenings;
}

QList<KnownOpening> openingsCalled(const QString& words)
{
    const QStringList wanted = plainWords(words);
    QList<KnownOpening> found;
    for (const KnownOpening& opening : namedOpenings) {
        const QString name = ' ' + plainWords(opening.name).join(' ');
        if (!wanted.isEmpty() &&
            std::ranges::all_of(wanted, [&](const QString& word) { return name.contains(' ' + word); }))
            found += opening;
    }
    std::ranges::stable_sort(found, {}, [&](const KnownOpening& opening) {
        const bool beginsOtherwise = !plainWords(opening.name).front().startsWith(wanted.front());
        return std::pair(beginsOtherwise, std::ranges::count(std::string_view(opening.moves), ' '));
    });
    return found;
}

} // namespace kifolio::ui
