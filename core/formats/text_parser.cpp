#include "core/formats/text_parser.h"

#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// A forum's tags, and Markdown's bold around a whole puzzle.
QString withoutMarkup(QString line) {
    static const QRegularExpression markup(
        R"(\[/?(code|pre|quote|tt|b)\]|(?<![\w.*])\*\*([\d.]{81})\*\*)",
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(u"[") || line.contains(u"**") ? line.replace(markup, R"(\2)") : line;
}

/// Not every line that starts with '#' is one: it may number a puzzle, or spell a blank.
bool isComment(QStringView text) {
    static const QRegularExpression content(
        R"(^#\d{1,7}[\s,;:.]+[\d.]{70}|^(?=.*\d)[#\d]( ?[#\d]){8}$)");
    return text.startsWith(u"//") || (text.startsWith(u'#') && !text.toString().contains(content));
}

} // namespace

bool closesInput(QStringView line) {
    return line.trimmed().compare(u"end", Qt::CaseInsensitive) == 0;
}

TextParser::TextParser(std::vector<Record>& output, bool eager)
    : records_(output), grids_([this](const Block& block) { records_.add(block); }), code_(grids_),
      eager_(eager) {}

bool TextParser::add(QStringView line, LineNumber number) {
    if (const auto clues = bareLine(line)) {
        if (std::exchange(midText_, false))
            endGrids();
        records_.add(Record{.puzzle = {{*clues}}, .lines = {number, number}});
        return true;
    }
    midText_ = true;
    const bool open = classify(line, number);
    if (eager_) {
        grids_.endParagraph();
        records_.finish();
    }
    return open;
}

bool TextParser::classify(QStringView original, LineNumber number) {
    const QString line = withoutMarkup(plainSpelling(original));
    const QStringView text = QStringView(line).trimmed();
    if (closesInput(text) && !code_.hasFoundCells()) // In a program it only ends a block.
        return false;

    if (isComment(text)) {
        grids_.endParagraph();
        records_.heading(original.trimmed(), number);
    } else if (RecordBuilder::isDirective(text)) {
        endGrids();
        records_.directive(text, number);
    } else if (addPuzzleStrings(text, number) || code_.scan(text, number)) {
        // They have passed on what they found.
    } else if (auto row = rowIn(line, number)) {
        grids_.add(std::move(*row));
    } else if (std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); })) {
        grids_.endParagraph();
    } else if (!addPuzzleStrings(withRowsJoined(text), number)) {
        grids_.finish();
        records_.heading(original.trimmed(), number);
    }

    if (!code_.tooDeep())
        return true;
    endGrids();
    records_.add(Record::unreadable({ReadError::Cause::NestedTooDeep, number}));
    return false;
}

bool TextParser::addPuzzleStrings(QStringView line, LineNumber number) {
    std::vector<Record> puzzles = oneLinePuzzles(line, number);
    if (puzzles.empty())
        return false;
    constexpr qsizetype commasInAGrid = 80;
    if (line.count(u',') >= commasInAGrid) // JSON may hold lists beside its strings.
        code_.scan(line, number);
    endGrids();
    for (Record& record : puzzles)
        records_.add(std::move(record));
    return true;
}

void TextParser::endGrids() {
    code_.finish();
    grids_.finish();
}

void TextParser::finish() {
    endGrids();
    records_.finish();
}

} // namespace lowbit
