#include "core/game/moves.h"

#include <algorithm>

namespace lowbit {
namespace {

void setMarks(SparseMarks& marks, Cell cell, DigitSet digits) {
    if (digits.empty())
        marks.remove(cell);
    else
        marks.insert(cell, digits);
}

/// Decides again which of a cell's pencil marks are hidden. `marks` holds the visible marks, and
/// `rubbedOut` holds the marks that were hidden earlier. Of all these marks, the digits in `hidden`
/// are stored in `rubbedOut`, and the other digits are returned as the new visible marks.
DigitSet hideMarks(DigitSet marks, SparseMarks& rubbedOut, Cell cell, DigitSet hidden) {
    const DigitSet all = marks | rubbedOut.value(cell);
    setMarks(rubbedOut, cell, all & hidden);
    return all - hidden;
}

/// Hides `digits` among the cell's centre marks and corner marks. Marks that were hidden earlier
/// become visible again, unless they are in `ruledOut`.
void rubOut(Puzzle& game, Cell cell, DigitSet digits, DigitSet ruledOut) {
    Notes& notes = game.notes;
    DigitSet& marks = game.position.marks[cell];
    marks = hideMarks(marks, notes.rubbedOut, cell, digits | (ruledOut - marks));
    const DigitSet corners = notes.corners.value(cell);
    setMarks(notes.corners, cell,
             hideMarks(corners, notes.rubbedOutOfCorners, cell, digits | (ruledOut - corners)));
    if (!marks.empty())
        notes.emptied.erase(cell);
    else if (!game.position.entries[cell] && notes.rubbedOut.contains(cell))
        notes.emptied.insert(cell);
}

/// Updates the hidden pencil marks (Notes::rubbedOut) of the cell and its peers, after the cell's
/// digit has changed from a clue to an entry, or from an entry to a clue. `entry` is the new entry,
/// or empty if the digit has become a clue.
///
/// A new entry's digit is stored as a hidden mark, so the digit appears as a mark if the entry is
/// cleared. Hidden marks that a clue makes impossible are deleted.
void updateRubbedOutMarks(Cell cell, const Grid& clues, std::optional<Digit> entry,
                          const PerCell<DigitSet>& marks, Notes& notes) {
    for (const Cell other : clues.board().peersOf(cell) | CellSet{cell}) {
        const bool hasList = !marks[other].empty() || notes.emptied.contains(other) ||
                             notes.rubbedOut.contains(other);
        const DigitSet added = entry && hasList ? DigitSet{*entry} - marks[other] : DigitSet{};
        setMarks(notes.rubbedOut, other,
                 (notes.rubbedOut.value(other) | added) & clues.candidates(other));
        setMarks(notes.rubbedOutOfCorners, other,
                 notes.rubbedOutOfCorners.value(other) & clues.candidates(other));
    }
}

template <typename Key>
void toggleAll(QMap<Key, Colour>& colours, const QList<Key>& keys, Colour colour) {
    const bool allHaveIt = std::ranges::all_of(
        keys, [&](Key key) { return colours.contains(key) && colours[key] == colour; });
    for (const Key key : keys) {
        if (allHaveIt)
            colours.remove(key);
        else
            colours.insert(key, colour);
    }
}

CellSet cellsMarked(const PerCell<DigitSet>& marks, Digit digit) {
    CellSet cells;
    for (std::size_t index = 0; index < marks.items().size(); ++index)
        if (marks[Cell(index)].contains(digit))
            cells.insert(Cell(index));
    return cells;
}

Puzzle without(Layer layer, CellSet cells, Puzzle game) {
    Notes& notes = game.notes;
    if (layer == Layer::CentreMarks || layer == Layer::CornerMarks)
        cells &= game.position.digits().blanks();
    for (const Cell cell : cells) {
        switch (layer) {
        case Layer::Entries:
            setEntry(game, cell, std::nullopt);
            break;
        case Layer::CentreMarks:
            game.position.marks[cell] = {};
            notes.rubbedOut.remove(cell);
            notes.emptied.erase(cell);
            break;
        case Layer::CornerMarks:
            notes.corners.remove(cell);
            notes.rubbedOutOfCorners.remove(cell);
            break;
        case Layer::Colours:
            notes.cellColours.remove(cell);
            for (const Digit digit : game.position.board().digits())
                notes.candidateColours.remove({cell, digit});
            break;
        case Layer::Links:
            notes.links.removeIf([cell](const Link& link) {
                return link.from.cell == cell || link.to.cell == cell;
            });
            break;
        }
    }
    return game;
}

} // namespace

void setEntry(Puzzle& game, Cell cell, std::optional<Digit> digit) {
    Position& position = game.position;
    if (position.clues[cell] || position.entries[cell] == digit)
        return;
    position.entries.set(cell, digit);
    const Grid digits = position.digits();
    const DigitSet entered = digit ? DigitSet{*digit} : DigitSet{};
    rubOut(game, cell, digit ? game.position.board().digits() : DigitSet{},
           game.position.board().digits() - position.entries.candidates(cell));
    for (const Cell peer : position.board().peersOf(cell) & digits.blanks())
        rubOut(game, peer, entered,
               game.position.board().digits() - position.entries.candidates(peer));
}

void toggleEntry(Puzzle& game, CellSet cells, Digit digit) {
    cells &= game.position.clues.blanks();
    const bool allHaveIt = game.position.entries.cellsWith(digit).containsAll(cells);
    for (const Cell cell : cells)
        setEntry(game, cell, allHaveIt ? std::nullopt : std::optional(digit));
}

void switchClueAndEntry(Puzzle& game, CellSet cells) {
    Position& position = game.position;
    for (const Cell cell : cells& position.digits().filled()) {
        const std::optional<Digit> clue = position.clues[cell];
        position.clues.set(cell, position.entries[cell]);
        position.entries.set(cell, clue);
        updateRubbedOutMarks(cell, position.clues, clue, position.marks, game.notes);
        for (Bookmark& bookmark : game.bookmarks) {
            bookmark.entries.set(cell, clue);
            updateRubbedOutMarks(cell, position.clues, clue, bookmark.marks, bookmark.notes);
        }
    }
}

void toggleCentreMark(Puzzle& game, CellSet cells, Digit digit) {
    cells &= game.position.digits().blanks();
    const bool allHaveIt = cellsMarked(game.position.marks, digit).containsAll(cells);
    for (const Cell cell : cells) {
        DigitSet& marks = game.position.marks[cell];
        allHaveIt ? marks.erase(digit) : marks.insert(digit);
        setMarks(game.notes.rubbedOut, cell, game.notes.rubbedOut.value(cell) - DigitSet{digit});
        game.notes.emptied.erase(cell);
    }
}

void toggleCornerMark(Puzzle& game, CellSet cells, Digit digit) {
    Notes& notes = game.notes;
    cells &= game.position.digits().blanks();
    bool allHaveIt = true;
    for (const Cell cell : cells)
        allHaveIt = allHaveIt && notes.corners.value(cell).contains(digit);
    for (const Cell cell : cells) {
        const DigitSet others = notes.corners.value(cell) - DigitSet{digit};
        setMarks(notes.corners, cell, allHaveIt ? others : others | DigitSet{digit});
        setMarks(notes.rubbedOutOfCorners, cell,
                 notes.rubbedOutOfCorners.value(cell) - DigitSet{digit});
    }
}

void toggleCandidate(Puzzle& game, CellSet cells, Digit digit) {
    const CellSet having = cells & cellsMarked(withAutomaticMarks(game).marks, digit);
    for (const Cell cell : having)
        strike(game, {cell, digit});
    const Position unmarked{.clues = game.position.digits(), .excluded = game.position.excluded};
    const CellSet possible = cellsMarked(withAllMarks(unmarked).marks, digit);
    for (const Cell cell : having.empty() ? cells& possible : CellSet{}) {
        game.position.marks[cell].insert(digit);
        game.notes.emptied.erase(cell);
    }
}

void listCandidates(Puzzle& game, Cell cell) {
    Position& position = game.position;
    position.marks[cell] = position.candidates(cell);
    setMarks(game.notes.rubbedOut, cell,
             position.clues.candidates(cell) - position.excluded[cell] - position.marks[cell]);
    game.notes.emptied.erase(cell);
}

void strike(Puzzle& game, Candidate candidate) {
    DigitSet& marks = game.position.marks[candidate.cell];
    if (marks.empty())
        listCandidates(game, candidate.cell);
    marks.erase(candidate.digit);
    if (marks.empty())
        game.notes.emptied.insert(candidate.cell);
}

void toggleColour(Puzzle& game, CellSet cells, Colour colour) {
    QList<Cell> chosen;
    for (const Cell cell : cells)
        chosen << cell;
    toggleAll(game.notes.cellColours, chosen, colour);
}

void toggleColour(Puzzle& game, CellSet cells, Digit candidate, Colour colour) {
    QList<Candidate> chosen;
    for (const Cell cell : cells& placesOf(game, candidate))
        chosen << Candidate{cell, candidate};
    toggleAll(game.notes.candidateColours, chosen, colour);
}

void cycleLink(Puzzle& game, Candidate from, Candidate to) {
    QList<Link>& links = game.notes.links;
    const auto drawn = std::ranges::find_if(links, [&](const Link& link) {
        return std::minmax(link.from, link.to) == std::minmax(from, to);
    });
    if (drawn != links.end() && drawn->strong)
        drawn->strong = false;
    else if (drawn != links.end())
        links.erase(drawn);
    else if (from != to && links.size() < mostLinks)
        links << Link{from, to, true};
}

void clearLayer(Puzzle& game, CellSet cells, Layer preferred) {
    const auto shownOf = [](const Puzzle& of) {
        return std::tie(of.position, of.notes.corners, of.notes.cellColours,
                        of.notes.candidateColours, of.notes.links);
    };
    for (const Layer layer : {preferred, Layer::Entries, Layer::CentreMarks, Layer::CornerMarks,
                              Layer::Colours, Layer::Links}) {
        if (const Puzzle cleared = without(layer, cells, game); shownOf(cleared) != shownOf(game)) {
            game = cleared;
            return;
        }
    }
    // The cells show nothing that could be cleared. But a cell may show no candidates because its
    // last mark was removed (Notes::emptied). Reset such a cell, so that it has candidates again.
    game = without(Layer::CentreMarks, cells, game);
}

Position withAllMarks(Position position) {
    const Grid digits = position.digits();
    for (const Cell cell : position.board().cells()) {
        DigitSet& marks = position.marks[cell];
        marks = (digits.candidates(cell) - position.excluded[cell]) &
                (marks.empty() ? position.board().digits() : marks);
    }
    return position;
}

Position withoutMarks(Position position, CellSet cells) {
    for (const Cell cell : cells)
        position.marks[cell] = {};
    return position;
}

Position withAutomaticMarks(const Puzzle& game) {
    return withoutMarks(withAllMarks(game.position), game.notes.emptied);
}

CellSet placesOf(const Puzzle& game, Digit digit) {
    CellSet cells = cellsMarked(withAllMarks(game.position).marks, digit) |
                    cellsMarked(game.position.marks, digit);
    for (const Cell cell : game.position.digits().blanks())
        if (game.notes.corners.value(cell).contains(digit))
            cells.insert(cell);
    return cells;
}

bool isFinished(const Position& position) {
    const Grid digits = position.digits();
    return digits.blanks().empty() && position.brokenRules().empty();
}

} // namespace lowbit
