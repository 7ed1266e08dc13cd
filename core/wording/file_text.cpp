#include "core/wording/file_text.h"

#include "core/formats/variants.h"
#include "core/wording/board_text.h"

namespace lowbit {

QString FileText::describe(const ReadError& error) {
    using Cause = ReadError::Cause;
    const QString line = QString::number(error.line);
    const QString count = QString::number(error.count);
    const QString text = error.text.left(80);
    const QString size = QString::number(error.size);
    switch (error.cause) {
    case Cause::NoPuzzle:
        return tr(
            "no puzzle found from line 1 on: expected 81 cells in a line, or nine rows of nine");
    case Cause::CellsInLine:
        return tr("line %1 has %2 cells, expected %3")
            .arg(line, count, QString::number(error.size * error.size));
    case Cause::CellsInRow:
        return tr("line %1 has %2 cells, expected %3").arg(line, count, size);
    case Cause::RowsInGrid:
        return (error.count == 1 ? tr("the grid at line %1 has %2 row, expected %3")
                                 : tr("the grid at line %1 has %2 rows, expected %3"))
            .arg(line, count, size);
    case Cause::NotACell:
        return tr("line %1 has \"%2\" where a digit or a blank belongs").arg(line, text);
    case Cause::LooseGrid:
        return tr("empty rows or columns hide where the grid at line %1 starts: keep just its 9 by "
                  "9 "
                  "cells, or put 0 in its blanks")
            .arg(line);
    case Cause::StrayState:
        return tr("the progress at line %1 does not fit a puzzle above it").arg(line);
    case Cause::UnknownCode:
        return tr("line %1 holds a code that Lowbit cannot read: export the puzzle as 81 digits")
            .arg(line);
    case Cause::NotText:
        return tr("line %1 is not text, or not in the file's encoding").arg(line);
    case Cause::RoundedNumber:
        return tr("a spreadsheet rounded the puzzle in line %1 to a number: keep that column as "
                  "text")
            .arg(line);
    case Cause::NotClassic:
        if (text == jigsaw)
            return tr("line %1 belongs to a jigsaw whose regions or cells are missing: write the "
                      "cells, and "
                      "then one letter for each cell to name its region")
                .arg(line);
        return tr("line %1 holds a variant (%2) that Lowbit cannot use here")
            .arg(line, variantName(text));
    case Cause::OtherSize:
        return tr("line %1 starts a puzzle of %2 by %2 cells, and Lowbit opens only the sizes 4 to "
                  "9, 12 and 16")
            .arg(line, count);
    case Cause::TwoAlphabets:
        return tr("the puzzle at line %1 has both 0 and another blank, so it is unclear whether "
                  "its symbols are %2 or %3")
            .arg(line, alphabetName(text.section(u' ', 0, 0)), alphabetName(text.section(u' ', 1)));
    case Cause::PieceOfClassic:
        return tr("the grid at line %1 has %3 cells, expected 81: it may be a damaged 9 by 9 "
                  "puzzle, because as "
                  "%2 by %2 it does not have exactly one solution")
            .arg(line, count, QString::number(error.count * error.count));
    case Cause::RulesForOtherSize:
        return tr("the puzzle at line %1 has %2 by %2 cells, and there is no %3 board of that size")
            .arg(line, count, variantName(text));
    case Cause::TooManyRegions:
        return tr("line %1 names more regions than the jigsaw has digits").arg(line);
    case Cause::BadBoard:
        return tr("the board's size, rules, regions or symbols from line %1 on are missing or do "
                  "not fit together")
            .arg(line);
    case Cause::NewerVersion:
        return tr("the puzzle at line %1 was saved by a newer version of Lowbit").arg(line);
    case Cause::Pattern:
        return tr("line %1 starts a pattern: it shows where clues stand, but has no digits")
            .arg(line);
    case Cause::Unexplained:
        return tr("the digits from line %1 on may be a puzzle, in a layout that Lowbit does not "
                  "know: write it as 81 cells in a line, or nine rows of nine")
            .arg(line);
    case Cause::BadJson:
        return tr("the JSON from line %1 on is not well-formed: %2").arg(line, text);
    case Cause::BadXml:
        return tr("line %1 is not well-formed XML: %2").arg(line, text);
    case Cause::CandidateOutOfPlace:
        return tr("the 729 places for candidates break off in line %1, at place %2")
            .arg(line, count);
    case Cause::NotATriple:
        return tr("line %1 is not a row, a column and a digit, as the lines around it are")
            .arg(line);
    case Cause::CellTwice:
        return tr("line %1 gives %2 a second time").arg(line, text);
    case Cause::NoPuzzleField:
        return tr("line %1 has a solution, but no puzzle beside it").arg(line);
    case Cause::Formula:
        return tr("line %1 starts clauses for a SAT solver, which Lowbit does not read: save the "
                  "puzzle as 81 digits")
            .arg(line);
    case Cause::TwoReadings:
        return tr("line %1 gives one puzzle when read as \"%2\", and another as \"%3\"")
            .arg(line, text.section(u' ', 0, 0), text.section(u' ', 1));
    case Cause::OtherLayout:
        return tr("line %1 is in the layout \"%2\", and not in the one that was asked for")
            .arg(line, text);
    case Cause::Binary:
        return tr("line %1 is not text. If this is an archive, unpack it; save a spreadsheet as "
                  "CSV, and a document as plain text in UTF-8")
            .arg(line);
    case Cause::LineTooLong:
        return tr("line %1 is longer than %2 characters, so reading stopped there")
            .arg(line, BoardText::number(longestLine));
    case Cause::NestedTooDeep:
        return tr("line %1 is nested more than %2 deep, so reading stopped there")
            .arg(line, QString::number(deepestNesting));
    case Cause::TagTooLong:
        return tr("the XML item at line %1 is longer than %2 characters, so reading stopped there")
            .arg(line, BoardText::number(longestXmlItem));
    }
    return {};
}

QString FileText::describe(const Remark& remark) {
    const QString line = QString::number(remark.line);
    const QString text = remark.text.left(80);
    const QString sentence = [&] {
        switch (remark.kind) {
        case Remark::Kind::Solution:
            return tr("the full grid at line %1 was taken for a solution, and not for another "
                      "puzzle")
                .arg(line);
        case Remark::Kind::Progress:
            return tr("the grid at line %1 was taken for progress on the puzzle above it, and not "
                      "for another puzzle")
                .arg(line);
        case Remark::Kind::AfterEnd:
            return tr("reading stopped at the word \"end\", but line %1 has more cells").arg(line);
        case Remark::Kind::UnreadSection:
            return tr("the grid under %2 at line %1 was not read, because that section is unknown")
                .arg(line, text);
        case Remark::Kind::FirstRow:
            return tr("line %1 was taken for the puzzle's first row; if it only numbers the "
                      "columns, a row is missing and must be added")
                .arg(line);
        case Remark::Kind::BadNote:
            return tr("the note \"%2\" in line %1 could not be read, and was left out")
                .arg(line, text);
        case Remark::Kind::Moves:
            return tr("the cells listed from line %1 on were taken for moves on the puzzle above "
                      "them, and left out")
                .arg(line);
        case Remark::Kind::StrayDigits:
            return tr("the digits from line %1 on were not taken for a puzzle; if they are one, "
                      "write it as 81 cells in a line, or nine rows of nine")
                .arg(line);
        case Remark::Kind::NamedRules:
            return tr("line %1 names a variant (%2), so the puzzle was read with that variant's "
                      "rules")
                .arg(line, variantName(text));
        case Remark::Kind::Alphabet:
            return tr("the symbols of the puzzle at line %1 were taken to be %2, but they could "
                      "also be %3")
                .arg(line, alphabetName(text.section(u' ', 0, 0)),
                     alphabetName(text.section(u' ', 1)));
        case Remark::Kind::SmallBoard:
            return tr("the grid at line %1 was read as %2 by %2, but does not have exactly one "
                      "solution; if it is a "
                      "9 by 9 puzzle, cells are missing")
                .arg(line, text);
        case Remark::Kind::Variant:
            break;
        }
        return tr("line %1 names a variant (%2), but the puzzle was read without that variant's "
                  "rules")
            .arg(line, variantName(text));
    }();
    return remark.count == 1
               ? sentence
               : tr("%1 (%2 such cases in all)")
                     .arg(sentence, BoardText::number(static_cast<std::uint64_t>(remark.count)));
}

QString FileText::variantName(const QString& keyword) {
    const QMap<QString, QString> names{{"diagonal", tr("diagonal")},
                                       {"jigsaw", tr("jigsaw")},
                                       {"diagonal jigsaw", tr("diagonal jigsaw")},
                                       {"killer", tr("killer")},
                                       {"windoku", tr("windoku")},
                                       {"samurai", tr("samurai")}};
    return names.value(keyword, keyword);
}

QString FileText::alphabetName(const QString& keyword) {
    const QMap<QString, QString> names{{"digits", tr("1 to 9 and then letters")},
                                       {"letters", tr("letters from A")},
                                       {"hex", tr("0 to 9 and then letters")},
                                       {"numbers", tr("numbers from 1")}};
    return names.value(keyword, keyword);
}

QString FileText::describe(Losses losses) {
    QStringList parts;
    if (losses.board)
        parts << tr("the board's rules, regions or symbols");
    if (losses.entries)
        parts << tr("entries");
    if (losses.marks)
        parts << tr("pencil marks");
    if (losses.notes)
        parts << tr("corner marks, colours, links and bookmarks");
    if (losses.title)
        parts << tr("titles");
    if (losses.clueStatus)
        parts << tr("the difference between clues and other single digits");
    if (losses.extraText)
        parts << tr("text that Lowbit does not read");
    return parts.join(tr(", "));
}

QString FileText::name(Layout layout) {
    switch (layout) {
    case Layout::Line:
        return tr("One line");
    case Layout::Grid:
        return tr("Grid");
    case Layout::Matrix:
        return tr("Matrix");
    case Layout::Csv:
        return tr("CSV");
    case Layout::Markdown:
        return tr("Markdown");
    case Layout::Array:
        return tr("Program array");
    case Layout::Marks:
        return tr("Pencil-mark grid");
    case Layout::Sdk:
        return tr("Sudoku with progress");
    case Layout::Sdx:
        return tr("SadMan grid with entries");
    case Layout::Hodoku:
        return tr("For HoDoKu");
    case Layout::Sukaku:
        return tr("Candidates only");
    case Layout::Xml:
        return tr("XML");
    }
    return {};
}

} // namespace lowbit
