#include "core/formats/text_parser.h"

#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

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

/// Whether the 81 digits could also be candidates in their places, or packed triples.
bool mayBeOtherwise(const Grid& grid) {
    const Grid::Bytes& cells = grid.bytes();
    std::size_t index = 0;
    while (index < cellCount && (cells[index] == 0 || cells[index] == index % 9 + 1))
        ++index;
    return index == cellCount ||
           (std::ranges::find(cells, 0) == cells.end() && !grid.clashes().empty());
}

} // namespace

TextParser::TextParser(QIODevice& device, const ReadOptions& options, std::vector<Record>& output)
    : lines_(device, options), options_(options), records_(output, options) {}

bool TextParser::takeBareLine(std::vector<Grid>& puzzles) {
    const QStringView glanced = expectsRegions_ ? QStringView() : lines_.glance(cellCount);
    const std::optional<Grid> clues = cluesOfBareLine(glanced);
    if (!clues || options_.account || strayDigits_.hasEnough() || !records_.passThrough(*clues))
        return false;
    lines_.dropGlanced(glanced);
    puzzles.push_back(*clues);
    return true;
}

bool TextParser::advance() {
    if (lines_.pausesAfter(0) && records_.giveOutEarly(lines_.previous().trimmed().isEmpty()))
        return true;
    const QStringView glanced = expectsRegions_ ? QStringView() : lines_.glance(cellCount);
    if (const std::optional<Grid> clues = cluesOfBareLine(glanced)) {
        addBareLine(*clues, lines_.dropGlanced(glanced));
        return true;
    }
    const TextLine* line = lines_.at(0);
    if (line == nullptr) {
        if (lines_.isBinary())
            records_.add(Record::unreadable({ReadError::Cause::Binary}));
        else if (lines_.overlongLine() > 0)
            records_.add(
                Record::unreadable({ReadError::Cause::LineTooLong, lines_.overlongLine()}));
        return false;
    }
    if (sequel_)
        if (Reading reading = std::exchange(sequel_, {})(lines_); reading.applies())
            return accept(std::move(reading));
    if (const std::optional<Grid> clues = cluesOfBareLine(line->original())) {
        if (Reading jigsawLines = readCellsAndRegions(); jigsawLines.applies())
            return accept(std::move(jigsawLines));
        addBareLine(*clues, line->number());
        lines_.drop(1);
        return true;
    }
    if (line->original().isEmpty() && skipping_ == Skipping::Nothing) {
        pass(LineRole::Empty);
        return true;
    }
    // Before any puzzle, and after other text, the word can only end a block of a program.
    if (closesInput(line->trimmed()) && !inProgram_ &&
        (!records_.isEmpty() || lines_.isAtStart())) {
        pass(LineRole::Section);
        if (!options_.everyGrid)
            lookPastEnd();
        return options_.everyGrid;
    }
    if (readAround(*line))
        return true;
    if (Reading reading = readLayout(); reading.applies())
        return accept(std::move(reading));
    readProse(*line);
    return true;
}

/// It never waits for more text, as a judge may keep its pipe open after `end`.
void TextParser::lookPastEnd() {
    constexpr int mostLines = 1000;
    for (int count = 0; count < mostLines && !lines_.wouldWait() && lines_.peek(0) != nullptr;
         ++count) {
        const TextLine& line = lines_.first();
        const bool isRow =
            line.row() && line.row()->tokens.size() >= 9 && !line.row()->isAllBlank();
        if (!isComment(line.trimmed()) && (isRow || !puzzleString(line.trimmed()).isEmpty())) {
            records_.remarks().add(Remark::Kind::AfterEnd, line.number());
            return;
        }
        lines_.drop(1);
    }
}

/// A file of jigsaws may give each as a line of cells, and below it a line that names their
/// regions.
Reading TextParser::readCellsAndRegions() {
    const TextLine* below = expectsRegions_ ? lines_.atHand(1) : nullptr;
    expectsRegions_ = below != nullptr && isRegionMap(below->trimmed());
    if (!expectsRegions_)
        return {};
    Record record =
        Record::unreadable({ReadError::Cause::NotClassic, lines_.first().number(), 0, jigsaw});
    record.lines.last = below->number();
    return Reading::of(2, LineRole::Puzzle, record);
}

Reading TextParser::readLayout() {
    if (lines_.first().plain().isEmpty() || isPlainTitle(lines_.first().trimmed()))
        return {};
    Reading reading = readingOf(lines_, options_.only, records_.isInSection());
    if (reading.applies() && (!reading.isFaulty() || reading.endsText))
        return reading;
    Reading otherSize = readOtherSize(lines_);
    return otherSize.applies() ? otherSize : reading;
}

/// The line of a large collection, for which the other layouts need not be asked.
std::optional<Grid> TextParser::cluesOfBareLine(QStringView line) const {
    const bool isWanted = !sequel_ && skipping_ == Skipping::Nothing &&
                          (options_.only.isEmpty() || options_.only == u"line");
    std::optional<Grid> clues = bareLine(line);
    if (clues && (!isWanted || mayBeOtherwise(*clues)))
        clues.reset();
    return clues;
}

void TextParser::addBareLine(const Grid& clues, LineNumber number) {
    if (strayDigits_.hasEnough())
        report(strayDigits_.finish());
    const bool isSolution = records_.add(clues, number);
    if (options_.account)
        options_.account(number, isSolution ? LineRole::Solution : LineRole::Puzzle);
}

/// Takes the line if it is one that may stand around a puzzle in any layout.
bool TextParser::readAround(const TextLine& line) {
    const QStringView text = line.trimmed();
    if (isComment(text)) {
        report(strayDigits_.finish());
        records_.heading(line.original().trimmed(), line.number());
        pass(announcesPuzzle(text) ? LineRole::Section : LineRole::Comment);
    } else if (skips(line)) { // It is no puzzle, however much it looks like cells.
        pass(skipping_ == Skipping::Everything ? LineRole::Text : LineRole::Section);
    } else if (isDirective(text)) {
        records_.directive(text, line.number());
        if (records_.expectsSettings())
            skipping_ = Skipping::Settings;
        pass(LineRole::Section);
    } else {
        return false;
    }
    return true;
}

void TextParser::readProse(const TextLine& line) {
    const QStringView text = line.trimmed();
    if (!line.hasLetterOrDigit()) {
        pass(text.isEmpty() ? LineRole::Empty : LineRole::Border);
        return;
    }
    if (text.size() > longestRow && 2 * std::ranges::count_if(text, isClue) > longestRow / 10)
        records_.add(Record::unreadable({ReadError::Cause::UnknownCode, line.number()}));
    else
        report(strayDigits_.add(line));
    records_.heading(line.original().trimmed(), line.number());
    const bool opensSection =
        namesSection(text) && !options_.everyGrid && !numbersPuzzle(text) &&
        (records_.openUnknownSection(line.number()) || precedesPuzzleSection());
    if (opensSection) {
        skipping_ = Skipping::Everything;
        skippedName_ = text.toString();
        skippedFrom_ = line.number();
        skippedLines_ = skippedRows_ = 0;
    }
    pass(opensSection ? LineRole::Section : LineRole::Text);
}

/// Before a text's first puzzle, a name in brackets is a section's if `[Puzzle]` is yet to come.
bool TextParser::precedesPuzzleSection() {
    constexpr std::size_t mostLines = 100;
    for (std::size_t offset = 1;
         offset < mostLines && records_.isEmpty() && lines_.peek(offset) != nullptr; ++offset)
        if (lines_.peek(offset)->trimmed().compare(u"[puzzle]", Qt::CaseInsensitive) == 0)
            return true;
    return false;
}

/// An unknown section ends at the next section's name. It also ends at an empty line after its
/// body, unless that is within a grid, so that puzzles appended to the file are still found.
bool TextParser::skips(const TextLine& line) {
    const QStringView text = line.trimmed();
    if (skipping_ == Skipping::Nothing)
        return false;
    if (skipping_ == Skipping::Settings) {
        if (!text.isEmpty() && !isSetting(text))
            skipping_ = Skipping::Nothing;
        if (!isSetting(text) || isDirective(text))
            return false;
        records_.setting(text, line.number());
        return true;
    }
    const bool endsBody = text.isEmpty() && skippedLines_ > 0 && skippedRows_ % 9 == 0;
    if (endsBody || namesSection(text)) {
        skipping_ = Skipping::Nothing;
        return false;
    }
    if (!text.isEmpty()) {
        const bool isRow = line.row() && line.row()->tokens.size() == 9;
        ++skippedLines_;
        skippedRows_ += isRow ? 1 : 0;
        if ((isRow && skippedRows_ % 9 == 0) || !puzzleString(text).isEmpty())
            records_.remarks().add(Remark::Kind::UnreadSection, skippedFrom_, skippedName_);
        records_.skip(line.number(), isRow);
    }
    return true;
}

/// A web address, a field or a key beside a puzzle may name a variant, or list its rules.
std::optional<VariantSign> TextParser::variantSignOf(const Reading& reading) {
    const Block* block =
        reading.finds.empty() ? nullptr : std::get_if<Block>(&reading.finds.front());
    if (block != nullptr && block->layout != Layout::Array)
        return std::nullopt; // The rows of a grid have no room for that.
    for (std::size_t offset = 0; offset < reading.roles.size(); ++offset) {
        const TextLine& line = *lines_.at(offset);
        if (reading.finds.empty())
            records_.lookForVariant(line.original().trimmed(), line.number());
        else if (auto sign = variantSignIn(line.original(), line.number()))
            return sign;
    }
    return std::nullopt;
}

void TextParser::report(const std::optional<StrayDigits::Run>& run) {
    if (run && run->looksLikePuzzle)
        records_.add(Record::unreadable({ReadError::Cause::Unexplained, run->first}));
    else if (run)
        records_.remarks().add(Remark::Kind::StrayDigits, run->first);
}

void TextParser::finish() {
    report(strayDigits_.finish());
    records_.finish();
}

bool TextParser::accept(Reading reading) {
    report(strayDigits_.finish());
    records_.setSignBeside(variantSignOf(reading));
    const LineNumber first = lines_.first().number();
    for (Reading::Find& find : reading.finds) {
        const LineSpan span = std::visit([](const auto& found) { return found.lines; }, find);
        const auto* block = std::get_if<Block>(&find);
        inProgram_ |= block != nullptr && block->layout == Layout::Array;
        const bool isSolution = block != nullptr ? records_.add(*block)
                                                 : records_.add(std::get<Record>(std::move(find)));
        for (LineNumber number = std::max(first, span.first); isSolution && number <= span.last;
             ++number)
            if (LineRole& role = reading.roles.at(static_cast<std::size_t>(number - first));
                role == LineRole::Row || (role == LineRole::Puzzle && reading.finds.size() == 1))
                role = LineRole::Solution;
    }
    for (LineNumber number = first; const LineRole role : reading.roles)
        if (options_.account)
            options_.account(number++, role);
    records_.setSignBeside({});
    lines_.drop(reading.roles.size());
    sequel_ = std::move(reading.sequel);
    if (options_.typed)
        records_.finish();
    return !reading.endsText;
}

void TextParser::pass(LineRole role) {
    if (options_.account)
        options_.account(lines_.first().number(), role);
    lines_.drop(1);
}

} // namespace lowbit
