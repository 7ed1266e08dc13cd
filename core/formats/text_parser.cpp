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

bool namesSection(QStringView text) {
    static const QRegularExpression name(R"(^\[\p{L}[^\[\],=]*\]$)");
    return text.startsWith(u'[') && text.toString().contains(name);
}

/// "[Puzzle 2]" is a title, and no section.
bool numbersPuzzle(QStringView text) {
    static const QRegularExpression title(R"(^\[(puzzle|sudoku|grid)\W*\d)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.toString().contains(title);
}

} // namespace

bool isComment(QStringView text) {
    static const QRegularExpression content(
        R"(^#\d{1,7}[\s,;:.]+[\d.]{70}|^(?=.*\d)[#\d]( ?[#\d]){8}$)");
    return text.startsWith(u"//") || (text.startsWith(u'#') && !text.toString().contains(content));
}

bool isSetting(QStringView text) {
    static const QRegularExpression key(R"(^\p{L}[\w .-]*=)");
    return text.toString().contains(key);
}

bool closesInput(QStringView line) {
    return line.trimmed().compare(u"end", Qt::CaseInsensitive) == 0;
}

TextParser::TextParser(std::vector<Record>& output, bool eager, Detail detail)
    : records_(output, detail), grids_([this](const Block& block) { records_.add(block); }),
      code_(grids_), eager_(eager) {}

bool TextParser::add(QStringView line, LineNumber number) {
    if (const auto clues = bareLine(line); clues && skipping_ == Skipping::Nothing) {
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
    } else if (skips(text, number)) {
        return true; // It means nothing to Lowbit, however much it looks like cells.
    } else if (RecordBuilder::isDirective(text)) {
        endGrids();
        records_.directive(text, number);
        if (text.compare(u"[time]", Qt::CaseInsensitive) == 0)
            skipping_ = Skipping::Settings;
    } else if (addPuzzleStrings(text, number) || code_.scan(text, number)) {
        // They have passed on what they found.
    } else if (auto row = rowIn(line, number)) {
        grids_.add(std::move(*row));
    } else if (std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); })) {
        grids_.endParagraph();
    } else if (!addPuzzleStrings(withRowsJoined(text), number)) {
        grids_.finish();
        records_.heading(original.trimmed(), number);
        if (namesSection(text) && !numbersPuzzle(text) && records_.openUnknownSection(number)) {
            skipping_ = Skipping::Everything;
            skippedLines_ = skippedRows_ = 0;
        }
    }

    if (!code_.tooDeep())
        return true;
    endGrids();
    records_.add(Record::unreadable({ReadError::Cause::NestedTooDeep, number}));
    return false;
}

/// An unknown section ends at the next section's name. It also ends at an empty line after its
/// body, unless that is within a grid, so that puzzles appended to the file are still found.
bool TextParser::skips(QStringView text, LineNumber number) {
    if (skipping_ == Skipping::Nothing)
        return false;
    if (skipping_ == Skipping::Settings) {
        if (!text.isEmpty() && !isSetting(text))
            skipping_ = Skipping::Nothing;
        if (!isSetting(text) || RecordBuilder::isDirective(text))
            return false;
        records_.skip(number, false);
        return true;
    }
    const bool endsBody = text.isEmpty() && skippedLines_ > 0 && skippedRows_ % 9 == 0;
    if (endsBody || namesSection(text)) {
        skipping_ = Skipping::Nothing;
        return false;
    }
    if (!text.isEmpty()) {
        const auto row = rowIn(text, number);
        const bool isRow = row && row->tokens.size() == 9;
        ++skippedLines_;
        skippedRows_ += isRow ? 1 : 0;
        records_.skip(number, isRow);
    }
    return true;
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
