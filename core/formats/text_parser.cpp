#include "core/formats/text_parser.h"

#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {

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
    const QString line = plainSpelling(original);
    const QStringView text = QStringView(line).trimmed();
    if (closesInput(text))
        return false;

    if (text.startsWith(u'#') || text.startsWith(u"//")) {
        grids_.endParagraph();
        records_.heading(original.trimmed(), number);
    } else if (RecordBuilder::isDirective(text)) {
        endGrids();
        records_.directive(text, number);
    } else if (auto puzzles = oneLinePuzzles(text, number); !puzzles.empty()) {
        endGrids();
        for (Record& record : puzzles)
            records_.add(std::move(record));
    } else if (code_.scan(text, number)) {
        // The scanner has passed its rows on.
    } else if (auto row = rowIn(line, number)) {
        grids_.add(std::move(*row));
    } else if (std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); })) {
        grids_.endParagraph();
    } else {
        grids_.finish();
        records_.heading(original.trimmed(), number);
    }

    if (!code_.tooDeep())
        return true;
    endGrids();
    records_.add(Record::unreadable({ReadError::Cause::NestedTooDeep, number}));
    return false;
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
