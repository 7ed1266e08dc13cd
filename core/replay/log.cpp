#include "core/replay/log.h"

#include "core/formats/line_ends.h"

#include <QTextStream>

namespace lowbit {
namespace {

/// Only this many characters of a line are read. That is enough even if the program indents each
/// line by the depth of the search, and adds text after the step.
constexpr qsizetype longestStepLine = 1000;
constexpr qint64 chunkLength = 1 << 16; ///< The number of characters to read at a time.
constexpr std::size_t cacheSize = 8192; ///< The number of parsed lines to remember.

/// A line of the log and its meaning: a step, a puzzle's header, or neither.
struct ParsedLine {
    QString text{};
    bool placesByIndex = false; ///< The argument that stepIn() was given.
    std::optional<LoggedStep> step{};
    std::optional<Grid> puzzle{}; ///< The puzzle of a header such as `# 53..7....`.

    static ParsedLine of(const QString& text, bool placesByIndex, const Board& board) {
        const QString plain = withoutColours(text);
        ParsedLine line{text, placesByIndex, stepIn(plain, placesByIndex, board)};
        if (plain.startsWith(u'#')) {
            QString cells = plain.mid(1).trimmed();
            if (board.size() > 9)
                cells.replace(u'-', u'.');
            line.puzzle = Grid::fromLine(cells.toStdString(), board);
        }
        return line;
    }
};

/// Collects the steps of a log from its text, which arrives in chunks.
class LogBuilder {
public:
    explicit LogBuilder(const Grid& clues) : clues_(clues) {}

    /// Reads the complete lines of `text` and removes them, so that only the unfinished last line
    /// stays in `text`. Returns false if the rest of the log does not need to be read.
    bool takeLines(QString& text) {
        // A chunk may end between the two characters of "\r\n".
        if (std::exchange(endedInReturn_, text.endsWith(u'\r')) && text.startsWith(u'\n'))
            text.remove(0, 1);
        QStringView rest = text;
        for (QStringView line; !isOver() && (line = firstLineOf(rest)).size() < rest.size();
             rest = afterLine(rest, line.size()))
            add(line);
        text = rest.left(longestStepLine).toString();
        return !isOver();
    }

    std::variant<Log, LogError> finish() {
        if (log_.steps.size() > mostLoggedSteps)
            return LogError{LogError::Cause::TooManySteps};
        if (section_ == Section::Other)
            return LogError{LogError::Cause::OtherPuzzle};
        if (log_.steps.empty() && !clues_.blanks().empty())
            return LogError{LogError::Cause::NoSteps};
        dropRemarks();
        return std::move(log_);
    }

private:
    /// Which puzzle the current line belongs to.
    enum class Section : std::uint8_t {
        Unnamed,    ///< No header has been seen.
        Wanted,     ///< The last header named our puzzle.
        Other,      ///< The last header named another puzzle, and our puzzle may still come.
        PastWanted, ///< A later header has ended the steps of our puzzle.
    };

    bool isOver() const {
        return section_ == Section::PastWanted || log_.steps.size() > mostLoggedSteps;
    }

    /// Removes the lines that look like undos but are only messages.
    ///
    /// A program prints all its undos in the same way. If it prints "undo r1c3 4", then a line such
    /// as "Dead end, backtracking" is only a message. We call an undo "bare" if it names no cell. A
    /// bare undo is removed if many other undos do name a cell. It is also removed if another verb
    /// is more than four times as common among the bare undos.
    void dropRemarks() {
        const auto isBare = [](const LoggedStep& step) {
            return step.place == LoggedStep::Place::None;
        };
        std::array<std::size_t, 32> bare{}; // The number of bare undos for each verb.
        std::size_t named = 0;
        for (const LoggedStep& step : log_.steps)
            (isBare(step) ? bare.at(step.verb) : named) += step.isUndo ? 1 : 0;

        const auto commonest = std::ranges::max_element(bare);
        if (*commonest == 0)
            return;
        const auto isRemark = [&](const LoggedStep& step) {
            return isBare(step) && (named > std::max<std::size_t>(2, *commonest / 2) ||
                                    4 * bare.at(step.verb) < *commonest);
        };
        auto step = log_.steps.begin();
        for (auto&& isStep : log_.isStep)
            if (isStep)
                isStep = !isRemark(*step++);
        std::erase_if(log_.steps, isRemark);
    }

    void add(QStringView line) {
        log_.isStep.push_back(false);
        const ParsedLine& read = parseCached(line.left(longestStepLine).trimmed());
        if (read.puzzle)
            enterSection(*read.puzzle);
        else if (read.step && section_ != Section::Other)
            addStep(*read.step);
    }

    /// Parses the line, or finds it in the cache. Most logs have only a few hundred different
    /// lines.
    const ParsedLine& parseCached(QStringView text) {
        const std::u16string_view key(text.utf16(), text.utf16() + text.size());
        ParsedLine& line = cache_[std::hash<std::u16string_view>()(key) % cacheSize];
        if (line.text != text || line.placesByIndex != placesByIndex_)
            line = ParsedLine::of(text.toString(), placesByIndex_, clues_.board());
        return line;
    }

    void enterSection(const Grid& named) {
        if (named.blanks().empty())
            return; // A full grid is a printed solution, and not a header.
        if (section_ == Section::Wanted || !log_.steps.empty())
            section_ = Section::PastWanted;
        else
            section_ = named == clues_ ? Section::Wanted : Section::Other;
    }

    void addStep(const LoggedStep& step) {
        using Place = LoggedStep::Place;
        if (log_.steps.empty() && step.place == Place::None)
            // An undo that names no cell and comes before any step is really a heading, such as
            // "Method: backtracking".
            return;
        if (!step.isUndo) {
            // If the log names cells by row and column, a line with only two numbers, such as
            // "set 2/10", is not a placement.
            if (step.place == Place::Index && !log_.steps.empty() && !placesByIndex_)
                return;
            // If this is the first placement with a row and a column, then the earlier lines with
            // only two numbers were not placements either. So we drop all earlier steps.
            if (step.place != Place::Index && placesByIndex_)
                log_ = {{}, std::vector<bool>(log_.isStep.size())};
            placesByIndex_ = step.place == Place::Index;
        }
        log_.steps.push_back(step);
        log_.isStep.back() = true;
    }

    Grid clues_;
    Log log_;
    std::vector<ParsedLine> cache_{cacheSize};

    Section section_ = Section::Unnamed;
    bool placesByIndex_ = false; ///< True if the log's placements name a cell by one number.
    bool endedInReturn_ = false;
};

} // namespace

LogLine Log::lineOf(std::size_t index) const {
    LogLine line = 0;
    for (std::size_t passed = 0; passed <= index; ++line)
        passed += isStep[line] ? 1U : 0U;
    return line;
}

void Log::countDigitsFromZero() {
    for (LoggedStep& step : steps) {
        if (step.notation == LoggedStep::Notation::PlacedZero)
            step.isUndo = false;
        if (step.notation != LoggedStep::Notation::Other)
            step.setDigit(step.digit + 1);
    }
}

std::variant<Log, LogError> Log::read(QIODevice& device, const Grid& clues,
                                      const Cancelled& cancelled) {
    if (!device.isSequential() && device.size() > largestLog)
        return LogError{LogError::Cause::TooLarge};
    LogBuilder builder(clues);
    QTextStream stream(&device);
    QString text;
    for (qint64 length = 0;; length += chunkLength) {
        const QString chunk = stream.read(chunkLength);
        if (cancelled())
            return LogError{LogError::Cause::ReadingCancelled};
        if (length > largestLog)
            return LogError{LogError::Cause::TooLarge};
        text += chunk.isEmpty() ? QStringLiteral("\n") : chunk;
        if (!builder.takeLines(text) || chunk.isEmpty())
            return builder.finish();
    }
}

} // namespace lowbit
