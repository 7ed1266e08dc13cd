#include "core/formats/text_parser.h"

#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Whether the 81 digits could also be the start of a Sukaku, or 27 triples of row, column and
/// digit.
bool isAmbiguous(const classic::Grid& grid) {
    const classic::Grid::Bytes& cells = grid.bytes();
    std::size_t index = 0;
    while (index < classic::cellCount && (cells[index] == 0 || cells[index] == index % 9 + 1))
        ++index;
    return index == classic::cellCount ||
           (std::ranges::find(cells, 0) == cells.end() && !grid.clashes().empty());
}

/// Returns the options without a choice of size or alphabet, which is not the name of a layout.
ReadOptions withLayoutOnly(ReadOptions options) {
    if (!options.only.isEmpty() && BoardHints::choices().contains(options.only))
        options.only.clear();
    return options;
}

} // namespace

TextParser::TextParser(QIODevice& device, const ReadOptions& options, std::vector<Record>& output)
    : options_(withLayoutOnly(options)), lines_(device, options_),
      records_(output, options_, BoardHints::forChoice(options.only)) {}

bool TextParser::takeBareLine(std::vector<classic::Grid>& puzzles) {
    const QStringView rawLine = lines_.rawLine();
    const std::optional<classic::Grid> clues = cluesOfBareLine(rawLine);
    if (!clues || options_.account || strayDigits_.hasEnough() || !records_.addPlainLine(*clues))
        return false;
    lines_.dropRawLine(rawLine);
    puzzles.push_back(*clues);
    return true;
}

bool TextParser::advance() {
    if (lines_.pausesAfter(0) && records_.giveOutEarly(lines_.previous().trimmed().isEmpty()))
        return true;
    const QStringView rawLine = lines_.rawLine();
    if (const std::optional<classic::Grid> clues = cluesOfBareLine(rawLine)) {
        addBareLine(*clues, lines_.dropRawLine(rawLine));
        return true;
    }
    const TextLine* line = lines_.at(0);
    if (line == nullptr) {
        if (const std::optional<ReadError> error = lines_.error())
            records_.add(Record::unreadable(*error));
        return false;
    }
    if (continuation_)
        if (Reading reading = std::exchange(continuation_, {})(lines_); reading.applies())
            return accept(std::move(reading));
    if (const std::optional<classic::Grid> clues = cluesOfBareLine(line->original())) {
        if (Reading jigsawLines = readSizedLine(lines_, records_.hints()); jigsawLines.applies())
            return accept(std::move(jigsawLines));
        addBareLine(*clues, line->number());
        lines_.drop(1);
        return true;
    }
    if (line->original().isEmpty() && !records_.sdk().isInBody()) {
        dropLine(LineRole::Empty);
        return true;
    }
    // A line with just the word `end` marks the end of the input, as in programming contests. But
    // `end` is also a keyword in some programming languages. So it does not end the input if a grid
    // was already read from program code, or if other text but no puzzle came before it.
    if (closesInput(line->trimmed()) && !inProgram_ &&
        (!records_.isEmpty() || lines_.isAtStart())) {
        dropLine(LineRole::End);
        if (!options_.everyGrid)
            lookPastEnd();
        return options_.everyGrid;
    }
    if (readCommentOrSection(*line))
        return true;
    if (Reading reading = readLayout(); reading.applies())
        return accept(std::move(reading));
    readProse(*line);
    return true;
}

/// Tells the user, with a remark, if there are cells below the line `end`. This function never
/// waits for more input, because the program that writes to the pipe may keep the pipe open.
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

Reading TextParser::readLayout() {
    const QStringView text = lines_.first().trimmed();
    // A row of letters, such as "AJMPLICFNKHDEOBG", looks like a title.
    const bool isTitle = isPlainTitle(text);
    if (lines_.first().plain().isEmpty() ||
        (isTitle && text.contains(u' ') && text.back().isDigit()))
        return {};
    const BoardHints hints = records_.hints();
    const bool isProgress = records_.sdk().nextGrid() >= SdkReader::NextGrid::State;
    // The most common layouts need none of the tests below.
    if (options_.only.isEmpty() && (hints.size == 0 || hints.size == 9))
        for (const auto read : {readPlainGrid, readPlainTable})
            if (Reading plain = read(lines_); plain.applies())
                return plain;
    Reading other = isProgress ? Reading{} : readOtherBoard(lines_, hints, options_.only);
    if (other.applies() && (other.isCertain || !other.isFaulty()))
        return other;
    Reading reading =
        isTitle ? Reading{} : readingOf(lines_, options_.only, records_.sdk().hasNamedGrid());
    if (reading.applies() && (!reading.isFaulty() || reading.endsText))
        return reading;
    for (const auto readDamaged : {readDamagedLine, readDamagedRows})
        if (!other.applies() && !isProgress)
            other = readDamaged(lines_, hints);
    return other.applies() ? other : reading;
}

/// Returns the clues if the line is just 81 digits and dots, and cannot be part of any other
/// layout. This common case is read without trying the layouts, which is much faster.
std::optional<classic::Grid> TextParser::cluesOfBareLine(QStringView line) {
    const bool isWanted = !continuation_ && !records_.sdk().isInBody() &&
                          (options_.only.isEmpty() || options_.only == u"line");
    std::optional<classic::Grid> clues = bareLine(line);
    if (clues && (!isWanted || isAmbiguous(*clues)))
        clues.reset();
    return clues;
}

void TextParser::addBareLine(const classic::Grid& clues, LineNumber number) {
    if (strayDigits_.hasEnough())
        report(strayDigits_.finish());
    const bool isSolution = records_.add(clues, number);
    if (options_.account)
        options_.account(number, isSolution ? LineRole::Solution : LineRole::Puzzle);
}

/// Takes the line if it is a comment or belongs to an .sdk section. Returns whether it did.
bool TextParser::readCommentOrSection(const TextLine& line) {
    const QStringView text = line.trimmed();
    if (isComment(text)) {
        report(strayDigits_.finish());
        records_.addHeading(line.original().trimmed(), line.number());
        dropLine(announcesPuzzle(text) ? LineRole::Section : LineRole::Comment);
        return true;
    }
    const std::optional<LineRole> role = records_.addSdkLine(line);
    if (role)
        dropLine(*role);
    return role.has_value();
}

void TextParser::readProse(const TextLine& line) {
    const QStringView text = line.trimmed();
    if (!line.hasLetterOrDigit()) {
        dropLine(text.isEmpty() ? LineRole::Empty : LineRole::Border);
        return;
    }
    if (text.size() > longestRow && 2 * std::ranges::count_if(text, isDigit1To9) > longestRow / 10)
        records_.add(Record::unreadable({ReadError::Cause::UnknownCode, line.number()}));
    else
        report(strayDigits_.add(line));
    records_.addHeading(line.original().trimmed(), line.number());
    const bool opensSection =
        !options_.everyGrid && records_.sdk().openUnknownSection(lines_, records_.isEmpty());
    dropLine(opensSection ? LineRole::Section : LineRole::Text);
}

/// Looks for evidence of a variant in the lines that `reading` consumed. The evidence may be a web
/// address, a field of a table, or JSON such as `"type": "killer"`.
std::optional<VariantSign> TextParser::variantSignOf(const Reading& reading) {
    const auto isInRows = [](const auto& found) {
        return !std::is_same_v<decltype(found), const Record&> && found.layout != Layout::Array &&
               (found.layout != Layout::Line || std::is_same_v<decltype(found), const RawGrid&>);
    };
    if (reading.holdsOnlyCells ||
        (!reading.results.empty() && std::visit(isInRows, reading.results.front())))
        return std::nullopt; // The rows of an ordinary grid hold only cells.
    for (std::size_t offset = 0; offset < reading.roles.size(); ++offset) {
        const TextLine& line = *lines_.at(offset);
        if (reading.results.empty())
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

/// Passes a reading's results to the RecordBuilder, and moves past the reading's lines. Returns
/// false if the rest of the text cannot be read.
bool TextParser::accept(Reading reading) {
    Q_ASSERT(reading.applies()); // Otherwise the parser would never move on.
    report(strayDigits_.finish());
    records_.rules().setSignBeside(variantSignOf(reading));
    const LineNumber first = lines_.first().number();
    for (Reading::Result& result : reading.results) {
        const LineSpan span = std::visit([](const auto& found) { return found.lines; }, result);
        inProgram_ |=
            !std::holds_alternative<Record>(result) &&
            std::visit([](const auto& found) { return found.layout; }, result) == Layout::Array;
        const bool isSolution =
            std::visit([this](auto& found) { return records_.add(std::move(found)); }, result);
        for (LineNumber number = std::max(first, span.first); isSolution && number <= span.last;
             ++number)
            if (LineRole& role = reading.roles.at(static_cast<std::size_t>(number - first));
                role == LineRole::Row || (role == LineRole::Puzzle && reading.results.size() == 1))
                role = LineRole::Solution;
    }
    for (LineNumber number = first; const LineRole role : reading.roles)
        if (options_.account)
            options_.account(number++, role);
    records_.rules().setSignBeside({});
    lines_.drop(reading.roles.size());
    continuation_ = std::move(reading.continuation);
    if (options_.typed)
        records_.finish();
    return !reading.endsText;
}

void TextParser::dropLine(LineRole role) {
    if (options_.account)
        options_.account(lines_.first().number(), role);
    lines_.drop(1);
}

} // namespace lowbit
