#include "core/formats/splice.h"

#include "core/formats/line_copier.h"
#include "core/formats/one_line.h"
#include "core/formats/reader.h"
#include "core/formats/text_parser.h"

#include <QTextStream>

#include <algorithm>

namespace lowbit {
namespace {

QByteArray asUtf8(const QByteArray& source) {
    const auto encoding = QStringConverter::encodingForData(source);
    return encoding.value_or(QStringConverter::Utf8) == QStringConverter::Utf8
               ? source
               : QTextStream(source).readAll().toUtf8();
}

/// New cells in an old line, between whatever fields surround them.
QByteArray withCells(QByteArray line, const Grid& clues) {
    const QString text = QString::fromLatin1(line);
    const QStringView old = puzzleString(text);
    QByteArray cells = QByteArray::fromStdString(clues.toLine());
    if (old.isEmpty())
        return cells + '\n';
    if (old.contains(u'0'))
        cells.replace('.', '0');
    return line.replace(old.data() - text.data(), old.size(), cells);
}

/// Whether `bytes` read as the records of `source` with the changes made.
bool readsAsExpected(const QByteArray& bytes, const QByteArray& source, const Changes& changes) {
    Reader after(bytes);
    const auto comesNext = [&](RecordIndex index, const Record& expected) {
        const auto actual = after.next();
        if (!actual || actual->error.has_value() != expected.error.has_value())
            return false;
        const Position& got = actual->puzzle.position;
        const Position& wanted = expected.puzzle.position;
        if (!changes.puzzles.contains(index))
            return got == wanted;
        return actual->layout == Layout::Marks ? got.clues.extends(wanted.clues)
                                               : got.clues == wanted.clues;
    };
    return forEachRecord(source, changes, comesNext) && !after.next();
}

class Splicer {
public:
    Splicer(const QByteArray& source, std::optional<Layout> gridLayout)
        : lines_(source), gridLayout_(gridLayout) {}

    /// Returns false if the record is part of a larger structure that must not be cut into.
    bool change(const Record& old, std::optional<Puzzle> puzzle) {
        const Layout layout = layoutFor(old.layout);
        const bool retitled = puzzle && puzzle->title != old.puzzle.title;
        const bool titleIsSdk = old.layout == Layout::Sdk;
        if (old.titleLine != 0 && (!puzzle || (retitled && titleIsSdk))) {
            lines_.copyUpTo(old.titleLine);
            lines_.take();
        }
        lines_.copyUpTo(old.lines.first);
        QByteArray text = lines_.takeThrough(old.lines.last);
        if (old.layout == Layout::Xml ||
            (old.layout == Layout::Array && text != write(old.puzzle, Layout::Array)))
            return false;
        if (!puzzle)
            return true;

        if (!retitled)
            puzzle->title.clear(); // It still stands where it stood.
        losses_ |= lossesOf(*puzzle, layout);
        if (layout == Layout::Line) {
            lines_.insert(withCells(text, puzzle->position.clues));
        } else if (layout == Layout::Marks) {
            const QByteArray framed = write(*puzzle, layout); // The old frame is still there.
            const qsizetype rule = framed.indexOf('\n') + 1;
            lines_.insert(framed.sliced(rule).chopped(rule));
        } else {
            lines_.insert(write(*puzzle, layout));
        }
        return true;
    }

    void add(const Puzzle& puzzle, Layout like) {
        while (!lines_.atEnd() && !closesInput(QString::fromLatin1(lines_.peek())))
            lines_.copyLine();
        const Layout layout = layoutFor(like);
        losses_ |= lossesOf(puzzle, layout);
        lines_.insert(separatorFor(layout).toByteArray() + write(puzzle, layout));
    }

    Spliced finish() { return {lines_.finish(), losses_}; }

private:
    Layout layoutFor(Layout old) const {
        return old == Layout::Line ? old : gridLayout_.value_or(old);
    }

    LineCopier lines_;
    std::optional<Layout> gridLayout_;
    Losses losses_;
};

} // namespace

std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout) {
    if (changes.empty())
        return Spliced{source, {}};
    QList<RecordIndex> touched = changes.puzzles.keys() + changes.removed.values();
    std::ranges::sort(touched);

    const QByteArray text = asUtf8(source);
    const bool isProgram = records.at(0).layout == Layout::Array ||
                           text.right(100).trimmed().endsWith(']') ||
                           text.right(100).trimmed().endsWith('}');
    if (isProgram && touched.last() >= firstAdded)
        return std::nullopt; // We would read an added puzzle back, but its own language would not.
    Splicer splicer(text, gridLayout);
    for (const RecordIndex index : touched) {
        const bool kept = changes.puzzles.contains(index);
        if (index >= firstAdded)
            splicer.add(changes.puzzles[index], records.at(0).layout);
        else if (!splicer.change(records.at(index),
                                 kept ? std::optional(changes.puzzles[index]) : std::nullopt))
            return std::nullopt;
    }
    Spliced result = splicer.finish();
    if (!readsAsExpected(result.bytes, source, changes))
        return std::nullopt;
    return result;
}

} // namespace lowbit
