#include "core/replay/log.h"

#include <QTextStream>

namespace lowbit {
namespace {

constexpr qsizetype longestStepLine = 1000; ///< Room for indentation by depth, and a remark.
constexpr qint64 chunkLength = 1 << 16;

constexpr std::size_t linesRecalled = 8192;

/// What a line says.
struct Line {
    QString text{};
    bool placesByIndex = false;
    std::optional<LoggedStep> step{};
    std::optional<Grid> puzzle{}; ///< After a `#`.

    static Line of(const QString& text, bool placesByIndex) {
        const QString plain = withoutColours(text);
        return {text, placesByIndex, stepIn(plain, placesByIndex),
                plain.startsWith(u'#') ? Grid::fromLine(plain.mid(1).trimmed().toStdString())
                                       : std::nullopt};
    }
};

class LogBuilder {
public:
    explicit LogBuilder(const Grid& clues) : clues_(clues) {}

    /// Takes the whole lines off the front of the text. Returns false once the log is over.
    bool takeLines(QString& text) {
        if (std::exchange(afterReturn_, text.endsWith(u'\r')) && text.startsWith(u'\n'))
            text.remove(0, 1);
        if (text.contains(u'\r'))
            text.replace("\r\n", "\n").replace(u'\r', u'\n');
        QStringView rest = text;
        for (const QChar* end = nullptr;
             !isOver() && (end = std::find(rest.begin(), rest.end(), u'\n')) != rest.end();
             rest = {end + 1, rest.end()})
            add({rest.begin(), end});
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
    enum class Section : std::uint8_t { Unnamed, Ours, Other, PastOurs };

    bool isOver() const {
        return section_ == Section::PastOurs || log_.steps.size() > mostLoggedSteps;
    }

    /// A program prints its undos in one way. Beside that, "Dead end, backtracking" is a remark.
    void dropRemarks() {
        const auto isBare = [](const LoggedStep& step) {
            return step.place == LoggedStep::Place::None;
        };
        std::array<std::size_t, 32> bare{};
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
        const Line& read = recall(line.left(longestStepLine).trimmed());
        if (read.puzzle)
            enterSection(*read.puzzle);
        else if (read.step && section_ != Section::Other)
            addStep(*read.step);
    }

    /// Most logs have only a few hundred different lines.
    const Line& recall(QStringView text) {
        const std::u16string_view key(text.utf16(), text.utf16() + text.size());
        Line& line = seen_[std::hash<std::u16string_view>()(key) % linesRecalled];
        if (line.text != text || line.placesByIndex != placesByIndex_)
            line = Line::of(text.toString(), placesByIndex_);
        return line;
    }

    void enterSection(const Grid& named) {
        if (named.blanks().empty())
            return; // A solution.
        if (section_ == Section::Ours || !log_.steps.empty())
            section_ = Section::PastOurs;
        else
            section_ = named == clues_ ? Section::Ours : Section::Other;
    }

    void addStep(const LoggedStep& step) {
        using Place = LoggedStep::Place;
        if (log_.steps.empty() && step.place == Place::None)
            return; // A heading such as "Method: backtracking".
        if (!step.isUndo) {
            // In a log of rows and columns, two numbers are no placement: "set 2/10".
            if (step.place == Place::Index && !log_.steps.empty() && !placesByIndex_)
                return;
            if (step.place != Place::Index && placesByIndex_)
                log_ = {{}, std::vector<bool>(log_.isStep.size())};
            placesByIndex_ = step.place == Place::Index;
        }
        log_.steps.push_back(step);
        log_.isStep.back() = true;
    }

    Grid clues_;
    Log log_;
    std::vector<Line> seen_{linesRecalled};

    Section section_ = Section::Unnamed;
    bool placesByIndex_ = false;
    bool afterReturn_ = false;
};

} // namespace

LogLine Log::lineOf(std::size_t index) const {
    LogLine line = 0;
    for (std::size_t passed = 0; passed <= index; ++line)
        passed += isStep[line] ? 1U : 0U;
    return line;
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
            return LogError{LogError::Cause::GivenUp};
        if (length > largestLog)
            return LogError{LogError::Cause::TooLarge};
        text += chunk.isEmpty() ? QStringLiteral("\n") : chunk;
        if (!builder.takeLines(text) || chunk.isEmpty())
            return builder.finish();
    }
}

} // namespace lowbit
