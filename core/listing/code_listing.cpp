#include "core/listing/code_listing.h"

#include "core/listing/board_facts.h"
#include "core/listing/comments.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace lowbit {
namespace {

/// The names of the files that make up one strategy's program. wholeListing() adds the files that
/// every program has.
struct ProgramParts {
    /// The parts that are shown in the window, with each caller before the functions that it calls.
    /// The complete program has them in reverse order, so that a function is defined before its
    /// use.
    QStringList shown;
    QStringList hidden{}; ///< Helper functions that only the complete program contains.
};

ProgramParts partsOf(Strategy strategy, ListingStyle style) {
    if (style == ListingStyle::Plain) {
        Q_ASSERT(hasPlainListing(strategy));
        return {{"solve_plain", strategy == Strategy::Mrv ? "mrv_plain" : "sequential", "fits"},
                {"peers"}};
    }
    switch (strategy) {
    case Strategy::Log: // A replayed log of a user's solver has no listing.
    case Strategy::Sequential:
        return {{"solve", "sequential"}};
    case Strategy::Forward:
        return {{"solve", "forward"}};
    case Strategy::Mrv:
        return {{"solve", "mrv"}};
    case Strategy::Degree:
        return {{"solve", "degree", "empty_peers"}, {"peers"}};
    case Strategy::Lcv:
        return {{"solve_lcv", "lcv", "cost", "degree", "empty_peers"}, {"peers"}};
    case Strategy::Singles:
        return {{"solve_constraint", "singles", "fewest_options", "options", "mrv"},
                {"constraints"}};
    case Strategy::ArcConsistency:
        return {{"solve_arcs", "arc_consistency", "propagate", "add_arcs"}, {"peers", "domains"}};
    case Strategy::ExactCover:
        break;
    }
    return {{"solve_constraint", "exact_cover", "fewest_options", "options", "mrv"},
            {"constraints"}};
}

/// Splits a line of a listing into its code and its tag. A tag is a comment at the end of the line,
/// such as `// @check`, which names the line's Phase (see core/search/phase.h).
CodeLine withoutTag(const QString& line) {
    static const QRegularExpression tag(R"( +(?://|#) @(\w+)$)");
    const QRegularExpressionMatch match = tag.match(line);
    const auto keyword = std::ranges::find(phaseKeywords, match.captured(1).toStdString());
    if (keyword == phaseKeywords.end())
        return {line, std::nullopt};
    return {line.left(match.capturedStart()), static_cast<Phase>(keyword - phaseKeywords.begin())};
}

/// Reads the named files from the resources, and joins their lines.
std::vector<CodeLine> joinParts(const QStringList& names, Language language,
                                const BoardFacts& facts, std::size_t blankLinesBetween) {
    constexpr std::array suffixes{"cpp", "py", "txt"};
    const auto index = static_cast<std::size_t>(language);
    const QString folder = QString::fromUtf8(languageKeywords.at(index));
    std::vector<CodeLine> lines;
    for (const QString& name : names) {
        QFile file(QString(":/listings/%1/%2.%3").arg(folder, name, suffixes.at(index)));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("%s was not built in", qPrintable(file.fileName()));
        if (!lines.empty())
            lines.resize(lines.size() + blankLinesBetween);
        for (const QString& line :
             facts.fillIn(withTranslatedComments(QString::fromUtf8(file.readAll()), language))
                 .trimmed()
                 .split(u'\n'))
            lines.push_back(withoutTag(line));
    }
    return lines;
}

QByteArray programOf(const QStringList& names, Language language, const BoardFacts& facts) {
    QByteArray program;
    for (const CodeLine& line :
         joinParts(names, language, facts, language == Language::Python ? 2 : 1))
        program += line.text.toUtf8() + '\n';
    return program;
}

} // namespace

std::vector<CodeLine> shownListing(Strategy strategy, Language language, const Board& board,
                                   ListingStyle style, Goal goal) {
    QStringList names = partsOf(strategy, style).shown;
    if (goal == Goal::AllSolutions)
        names.insert(1, "found");
    return joinParts(names, language, BoardFacts(board, language, goal), 1);
}

QByteArray wholeListing(Strategy strategy, Language language, const Board& board,
                        ListingStyle style, Goal goal) {
    ProgramParts parts = partsOf(strategy, style);
    std::ranges::reverse(parts.shown);
    Q_ASSERT(board.regionFaults().empty());
    const bool isPlain = style == ListingStyle::Plain;
    QStringList names{"board", isPlain ? "digits" : "masks"};
    if (board.rules() == Rules::Classic &&
        (parts.shown.last() == u"solve" || parts.shown.last() == u"solve_lcv"))
        names << "three_masks";
    const bool counts = goal == Goal::AllSolutions;
    if (counts)
        names << "solutions" << "found";
    names << parts.hidden << parts.shown
          << (board.symbols() == Symbols::Numbers ? "numbers" : "characters")
          << (isPlain ? "load_plain" : "load") << (counts ? "answer_count" : "answer") << "main";
    QByteArray program = programOf(names, language, BoardFacts(board, language, goal));
    return isPlain ? program.replace("#include <bitset>\n", "") : program;
}

QByteArray starterProgram(Language language) {
    return programOf({"starter"}, language, BoardFacts({}, language));
}

} // namespace lowbit
