#include "core/formats/note_sections.h"

#include "core/formats/row.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

constexpr std::array colourKeys{"green", "yellow", "orange", "pink", "purple", "blue"};
static_assert(colourKeys.size() == allColours.size());

constexpr std::array markKeys{std::pair{"corners", &Notes::corners},
                              std::pair{"rubbed-out", &Notes::rubbedOut},
                              std::pair{"rubbed-out-of-corners", &Notes::rubbedOutOfCorners}};

/// "r1c3", "4r1c3" or "147r1c3".
struct Item {
    Cell cell;
    DigitSet digits{};

    QByteArray text() const {
        QByteArray text;
        for (const Digit digit : digits)
            text += digit.character();
        return text + cell.name().c_str();
    }
    std::optional<Candidate> candidate() const {
        return digits.size() == 1 ? std::optional(Candidate{cell, digits.lowest()}) : std::nullopt;
    }

    static Item of(Candidate candidate) { return {candidate.cell, {candidate.digit}}; }
    static std::optional<Item> in(const QString& text) {
        static const QRegularExpression shape("^([1-9]{0,9})r([1-9])c([1-9])$");
        const QRegularExpressionMatch match = shape.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        Item item{{match.captured(2).toInt() - 1, match.captured(3).toInt() - 1}};
        for (const QChar digit : match.capturedView(1))
            item.digits.insert(Digit(digit.digitValue()));
        return item;
    }
};

QByteArray sectionOf(QStringView name, const Bookmark& work) {
    const Notes& notes = work.notes;
    QMap<QByteArray, QByteArrayList> items;
    for (const Cell cell : allCells) {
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
    for (const Link& link : notes.links) // As forums write them.
        items["links"] << Item::of(link.from).text() + (link.strong ? '=' : '-') +
                              Item::of(link.to).text();

    QByteArray text = name.toUtf8() + '\n';
    for (const auto& [key, list] : items.asKeyValueRange())
        text += key + '=' + list.join(' ') + '\n';
    return text;
}

bool readLink(const QString& text, Notes& notes) {
    const bool strong = text.contains(u'=');
    const QStringList ends = text.split(strong ? u'=' : u'-');
    const auto from = Item::in(ends.first()).value_or(Item{}).candidate();
    const auto to = Item::in(ends.last()).value_or(Item{}).candidate();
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

/// Takes one item of a line, and returns whether it was one.
using ItemReader = std::function<bool(const QString&)>;

/// None for an unknown key.
ItemReader readerOf(const QString& key, Bookmark& work, bool isOfBookmark) {
    Notes& notes = work.notes;
    const auto reading = [](int fewest, int most, const std::function<void(Item)>& add) {
        return [=](const QString& text) {
            const std::optional<Item> item = Item::in(text);
            if (!item || item->digits.size() < fewest || item->digits.size() > most)
                return false;
            add(*item);
            return true;
        };
    };
    for (const Colour colour : allColours)
        if (key == colourKeys.at(static_cast<std::size_t>(colour)))
            return reading(0, 9, [&notes, colour](Item item) { addColour(colour, item, notes); });
    for (const auto& [name, member] : markKeys)
        if (SparseMarks& marks = notes.*member; key == name)
            return reading(1, 9, [&marks](Item item) { marks[item.cell] |= item.digits; });
    if (key == "links")
        return [&notes](const QString& text) { return readLink(text, notes); };
    if (key == "emptied")
        return reading(0, 0, [&notes](Item item) { notes.emptied.insert(item.cell); });
    if (key == "marks" && isOfBookmark)
        return reading(1, 9, [&work](Item item) { work.marks[item.cell] |= item.digits; });
    if (key == "entries" && isOfBookmark)
        return reading(1, 1,
                       [&work](Item item) { work.entries.set(item.cell, item.digits.lowest()); });
    return {};
}

} // namespace

QByteArray noteSections(const Puzzle& puzzle) {
    QByteArray text =
        puzzle.notes == Notes{} ? QByteArray() : sectionOf(notesSection, {.notes = puzzle.notes});
    for (const Bookmark& bookmark : puzzle.bookmarks)
        text += sectionOf(bookmarkSection, bookmark);
    return text;
}

NoteLine readNoteLine(QStringView line, Puzzle& puzzle, bool isOfBookmark) {
    const QString text = withoutComment(line).toString().toLower().replace(u',', u' ');
    Bookmark present{.notes = puzzle.notes};
    const ItemReader read =
        readerOf(text.section(u'=', 0, 0).trimmed(),
                 isOfBookmark ? puzzle.bookmarks.last() : present, isOfBookmark);
    if (!read)
        return {};
    const QString items = text.section(u'=', 1).simplified();
    for (const QStringView item : QStringView(items).tokenize(u' ', Qt::SkipEmptyParts))
        if (!read(item.toString()))
            return {true, item.left(20).toString()};
    puzzle.notes = present.notes;
    return {true};
}

} // namespace lowbit
