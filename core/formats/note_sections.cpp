#include "core/formats/note_sections.h"

#include "core/formats/row.h"
#include "core/formats/writer.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

constexpr std::array colourKeys{"green", "yellow", "orange", "pink", "purple", "blue"};
static_assert(colourKeys.size() == allColours.size());

constexpr std::array markKeys{std::pair{"corners", &Notes::corners},
                              std::pair{"rubbed-out", &Notes::rubbedOut},
                              std::pair{"rubbed-out-of-corners", &Notes::rubbedOutOfCorners}};

/// One item in a line such as `corners=147r1c3 2r2c3`. An item is a cell's name, which may have
/// digits before it.
struct Item {
    Cell cell;
    DigitSet digits{};

    QByteArray text() const { return textOf(digits) + cell.name().c_str(); }
    std::optional<Candidate> candidate() const {
        return digits.size() == 1 ? std::optional(Candidate{cell, digits.lowest()}) : std::nullopt;
    }

    static Item of(Candidate candidate) { return {candidate.cell, {candidate.digit}}; }
    static std::optional<Item> in(const QString& text, const Board& board) {
        static const QRegularExpression shape(R"(^([1-9a-g]{0,16})r([1-9]\d?)c([1-9]\d?)$)");
        const QRegularExpressionMatch match = shape.match(text);
        const int row = match.captured(2).toInt();
        const int column = match.captured(3).toInt();
        if (!match.hasMatch() || std::max(row, column) > board.size())
            return std::nullopt;
        Item item{{row - 1, column - 1}};
        for (const QChar digit : match.capturedView(1))
            item.digits.insert(Digit(QString(digit).toInt(nullptr, largestSize + 1)));
        return (item.digits - board.digits()).empty() ? std::optional(item) : std::nullopt;
    }
};

QByteArray sectionOf(QStringView name, const Bookmark& work, const Board& board) {
    const Notes& notes = work.notes;
    QMap<QByteArray, QByteArrayList> items;
    for (const Cell cell : board.cells()) {
        if (const std::optional<Digit> entry = work.entries[cell])
            items["entries"] << Item{cell, {*entry}}.text();
        if (!work.marks[cell].empty())
            items["marks"] << Item{cell, work.marks[cell]}.text();
        for (const auto& [key, marks] : markKeys)
            if ((notes.*marks).contains(cell))
                items[key] << Item{cell, (notes.*marks)[cell]}.text();
    }
    for (const Cell cell : notes.emptied)
        items["emptied"] << Item{cell}.text();
    for (const auto& [cell, colour] : notes.cellColours.asKeyValueRange())
        items[colourKeys.at(static_cast<std::size_t>(colour))] << Item{cell}.text();
    for (const auto& [candidate, colour] : notes.candidateColours.asKeyValueRange())
        items[colourKeys.at(static_cast<std::size_t>(colour))] << Item::of(candidate).text();
    // As in Sudoku forums, a strong link is written as "1r1c3=1r1c7" and a weak link as
    // "1r1c3-1r1c7".
    for (const Link& link : notes.links)
        items["links"] << Item::of(link.from).text() + (link.strong ? '=' : '-') +
                              Item::of(link.to).text();

    QByteArray text = name.toUtf8() + '\n';
    for (const auto& [key, list] : items.asKeyValueRange())
        text += key + '=' + list.join(' ') + '\n';
    return text;
}

bool readLink(const QString& text, Notes& notes, const Board& board) {
    const bool strong = text.contains(u'=');
    const QStringList ends = text.split(strong ? u'=' : u'-');
    const auto from = Item::in(ends.first(), board).value_or(Item{}).candidate();
    const auto to = Item::in(ends.last(), board).value_or(Item{}).candidate();
    if (ends.size() != 2 || !from || !to || notes.links.size() == mostLinks)
        return false;
    notes.links << Link{*from, *to, strong};
    return true;
}

void addColour(Colour colour, Item item, Notes& notes) {
    if (item.digits.empty())
        notes.cellColours.insert(item.cell, colour);
    for (const Digit digit : item.digits)
        notes.candidateColours.insert({item.cell, digit}, colour);
}

/// A function that reads one item of a line, and returns whether the item was valid.
using ItemReader = std::function<bool(const QString&)>;

/// Returns the function that reads the items of a `key=items` line and adds them to `work`. Returns
/// an empty function if the key is unknown.
ItemReader readerOf(const QString& key, Bookmark& work, bool listsProgress) {
    Notes& notes = work.notes;
    const Board& board = work.entries.board();
    const auto reading = [&board](int fewest, int most, const std::function<void(Item)>& add) {
        return [=](const QString& text) {
            const std::optional<Item> item = Item::in(text, board);
            if (!item || item->digits.size() < fewest || item->digits.size() > most)
                return false;
            add(*item);
            return true;
        };
    };
    for (const Colour colour : allColours)
        if (key == colourKeys.at(static_cast<std::size_t>(colour)))
            return reading(0, largestSize,
                           [&notes, colour](Item item) { addColour(colour, item, notes); });
    for (const auto& [name, member] : markKeys)
        if (SparseMarks& marks = notes.*member; key == name)
            return reading(1, largestSize,
                           [&marks](Item item) { marks[item.cell] |= item.digits; });
    if (key == "links")
        return [&notes, board](const QString& text) { return readLink(text, notes, board); };
    if (key == "emptied")
        return reading(0, 0, [&notes](Item item) { notes.emptied.insert(item.cell); });
    if (key == "marks" && listsProgress)
        return reading(1, largestSize,
                       [&work](Item item) { work.marks[item.cell] |= item.digits; });
    if (key == "entries" && listsProgress)
        return reading(1, 1,
                       [&work](Item item) { work.entries.set(item.cell, item.digits.lowest()); });
    return {};
}

/// Reads every valid item of the line, even after one that is not valid.
NoteLine readItems(QStringView line,
                   const std::function<ItemReader(const QString& key)>& readerFor) {
    const QString text = withoutComment(line).toString().toLower().replace(u',', u' ');
    const ItemReader read = readerFor(text.section(u'=', 0, 0).trimmed());
    if (!read)
        return {};
    NoteLine result{.isKnown = true};
    for (const QString& item : text.section(u'=', 1).simplified().split(u' ', Qt::SkipEmptyParts))
        if (!read(item) && !result.stray)
            result.stray = item.left(20);
    return result;
}

} // namespace

QByteArray noteSections(const Puzzle& puzzle) {
    QByteArrayList excluded;
    const Board& board = puzzle.position.board();
    for (const Cell cell : board.cells())
        if (const DigitSet digits = puzzle.position.excluded[cell]; !digits.empty())
            excluded << Item{cell, digits}.text();
    QByteArray text;
    if (!excluded.isEmpty())
        text += sukakuSection.toUtf8() + "\nexcluded=" + excluded.join(' ') + '\n';
    const Bookmark present =
        board.isClassic() ? Bookmark{.notes = puzzle.notes}
                          : Bookmark{puzzle.position.entries, puzzle.position.marks, puzzle.notes};
    if (present.notes != Notes{} || !present.entries.isEmpty() || !present.marks.isBlank())
        text += sectionOf(notesSection, present, board);
    for (const Bookmark& bookmark : puzzle.bookmarks)
        text += sectionOf(bookmarkSection, bookmark, board);
    return text;
}

NoteLine readNoteLine(QStringView line, Puzzle& puzzle, bool isOfBookmark) {
    Q_ASSERT(!isOfBookmark || !puzzle.bookmarks.isEmpty());
    Position& position = puzzle.position;
    const bool listsProgress = isOfBookmark || !position.board().isClassic();
    Bookmark present{position.entries, position.marks, puzzle.notes};
    Bookmark& work = isOfBookmark ? puzzle.bookmarks.last() : present;
    NoteLine result =
        readItems(line, [&](const QString& key) { return readerOf(key, work, listsProgress); });
    // A clue may have been typed into the file over an entry or over pencil marks.
    for (const Cell cell : position.clues.blanks()) {
        position.entries.set(cell, present.entries[cell]);
        if (!std::as_const(present.marks)[cell].empty())
            position.marks[cell] = present.marks[cell];
    }
    puzzle.notes = present.notes;
    return result;
}

NoteLine readSukakuLine(QStringView line, Position& position) {
    const ItemReader exclude = [&](const QString& text) {
        const std::optional<Item> item = Item::in(text, position.board());
        if (item)
            position.excluded[item->cell] |= item->digits;
        return item.has_value();
    };
    return readItems(
        line, [&](const QString& key) { return key == u"excluded" ? exclude : ItemReader(); });
}

} // namespace lowbit
