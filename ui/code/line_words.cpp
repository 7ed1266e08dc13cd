#include "ui/code/line_words.h"

#include "core/wording/board_text.h"

namespace lowbit {
namespace {

QString binary(std::uint16_t bits, const Board& board) {
    return QString("%1").arg(bits, board.size(), 2, QChar(u'0'));
}

} // namespace

QString LineWords::name(Phase phase) {
    static constexpr std::array<const char*, phaseKeywords.size()> names{
        QT_TR_NOOP("Start"),
        QT_TR_NOOP("Choose"),
        QT_TR_NOOP("Is the grid full?"),
        QT_TR_NOOP("Find the candidates"),
        QT_TR_NOOP("Is a candidate left?"),
        QT_TR_NOOP("Take a bit"),
        QT_TR_NOOP("Place the digit"),
        QT_TR_NOOP("Recurse"),
        QT_TR_NOOP("Undo the digit"),
        QT_TR_NOOP("Drop the bit"),
        QT_TR_NOOP("Return false")};
    return tr(names.at(static_cast<std::size_t>(phase)));
}

SearchText::Story LineWords::story(const Moment& moment, Line line, ListingStyle style) {
    const Search& search = moment.search();
    if (search.outcome() == Outcome::ClashingClues ||
        (search.atSolution() && line.phase == Phase::Check))
        return SearchText::story(moment);
    const Call call = callStack(moment, line).back();
    const std::optional<Step> step = moment.lastStep();
    const bool isStep = step && (line.phase == Phase::Place || line.phase == Phase::Undo);
    const auto plain = style == ListingStyle::Plain ? plainStory(moment, call) : std::nullopt;
    SearchText::Story story =
        plain ? *plain : SearchText::Story{name(line.phase), text(moment, call)};
    if (isStep)
        story.heading = SearchText::stepName(*step, search.board());
    return story;
}

/// Explains the lines whose explanation would otherwise speak of masks.
std::optional<SearchText::Story> LineWords::plainStory(const Moment& moment, const Call& call) {
    using Story = SearchText::Story;
    if (call.phase == Phase::Start)
        return Story{name(call.phase), tr("solve() is called with just the clues.")};
    if (!call.node)
        return std::nullopt;
    const Board board = moment.search().board();
    const Node& node = *call.node;
    const QString cell = BoardText::name(node.cell());
    const bool hasCandidate = !node.isExhausted();
    switch (call.phase) {
    case Phase::Loop:
        return Story{tr("Loop over the digits"),
                     !hasCandidate
                         ? tr("No further digit fits in %1, so the loop runs to its end.").arg(cell)
                     : node.tried() == 0
                         ? tr("The loop tests each digit in %1, from the lowest.").arg(cell)
                         : tr("The loop goes on with the next digit for %1.").arg(cell)};
    case Phase::Lowbit:
        return Story{tr("Does the digit fit?"),
                     tr("The loop skips each digit that a peer holds. %1 fits in %2.")
                         .arg(BoardText::name(node.candidate(node.tried()).digit, board), cell)};
    case Phase::Place:
        return Story{{}, tr("The digit is written in the grid.")};
    case Phase::Undo:
        return Story{{}, tr("The inner call returned false, so %1 is made empty again.").arg(cell)};
    default:
        return std::nullopt;
    }
}

QMap<Phase, QString> LineWords::values(const Call& call, const Board& board, ListingStyle style) {
    QMap<Phase, QString> all;
    for (std::size_t index = 0; index < phaseKeywords.size(); ++index)
        all[static_cast<Phase>(index)] = value(call, static_cast<Phase>(index), board);
    if (style == ListingStyle::Plain) {
        const std::optional<std::size_t> turn = call.turn();
        all[Phase::Loop] = turn && call.node
                               ? "d = " + QString::number(call.node->candidate(*turn).digit.value())
                               : QString();
        all.remove(Phase::Lowbit);
    }
    return all;
}

QString LineWords::text(const Moment& moment, const Call& call) {
    const Search& search = moment.search();
    const Board board = search.board();
    if (!call.node)
        return call.phase == Phase::Start ? start(board)
                                          : tr("No cell is empty, so there is none to choose.");
    const Node& node = *call.node;
    const Candidate last = node.last();
    const QString units = BoardText::listOf(board.unitsOf(last.cell));
    const QString left = SearchText::candidateList(node, node.tried(), board);
    switch (call.phase) {
    case Phase::Start:
    case Phase::Choose:
        return SearchText::choice(search);
    case Phase::Check:
        return tr("No: empty cells remain, so this call has work to do.");
    case Phase::Mask:
        return mask(search, node, left.isEmpty() ? tr("nothing") : left);
    case Phase::Loop:
        return left.isEmpty() ? tr("No: x is 0, so the loop ends.")
                              : tr("Yes: x still has %1.").arg(left);
    case Phase::Lowbit:
        return lowbit(search);
    case Phase::Place:
        return tr("The bit of %1 has left the masks of %2.")
            .arg(BoardText::name(last.digit, board), units);
    case Phase::Recurse:
        return tr("solve() calls itself to fill the rest. This call has placed %1, and "
                  "has %2 left to try.")
            .arg(SearchText::placement(last, board), left.isEmpty() ? tr("nothing") : left);
    case Phase::Undo:
        return tr("The inner call returned false. The bit of %1 is back in the masks of %2.")
            .arg(BoardText::name(last.digit, board), units);
    case Phase::Drop:
        return tr("The bit has left x, so this call will not try %1 again.")
            .arg(SearchText::placement(last, board));
    case Phase::Fail:
        break;
    }
    return SearchText::failure(search);
}

QString LineWords::start(const Board& board) {
    return board.rules() == Rules::Classic
               ? tr("solve() is called with just the clues. Each row, column and box has a "
                    "mask, in which a set bit is a digit that is still free.")
               : tr("solve() is called with just the clues. Each unit, such as a row, has a "
                    "mask, in which a set bit is a digit that is still free.");
}

/// Explains the line that sets x. `left` lists the candidates in x.
QString LineWords::mask(const Search& search, const Node& node, const QString& left) {
    const Board board = search.board();
    const QString subject = SearchText::constraint(node, board);
    if (node.unit())
        return tr("x has a bit for each cell that can take %1: %2.").arg(subject, left);
    if (search.strategy() == Strategy::ArcConsistency)
        return tr("x has the candidates that arc consistency has left in %1: %2.")
            .arg(subject, left);
    const bool hasThreeUnits = board.unitsOf(node.cell()).size() == 3;
    if (!search.masks().excludedFrom(node.cell()).empty())
        return (hasThreeUnits
                    ? tr("A Sukaku adds a fourth mask to this line: the digits that it gives the "
                         "cell. For %1 the AND leaves %2.")
                    : tr("A Sukaku adds one more mask to this line: the digits that it gives the "
                         "cell. For %1 the AND leaves %2."))
            .arg(subject, left);
    return (hasThreeUnits ? tr("A bit survives the AND only if its digit is free in all three "
                               "masks. For %1 that leaves %2.")
                          : tr("A bit survives the AND only if its digit is free in every unit of "
                               "the cell. For %1 that leaves %2."))
        .arg(subject, left);
}

QString LineWords::lowbit(const Search& search) {
    const Node& node = search.pending();
    const Board board = search.board();
    const QString next = SearchText::placement(node.candidate(node.tried()), board);
    if (node.isReordered())
        return tr("By your choice, the bit is that of %1.").arg(next);
    if (search.strategy() == Strategy::Lcv)
        return tr("A digit costs one for each empty peer that would lose it as a candidate. No bit "
                  "of x costs less than that of %1.")
            .arg(next);
    return tr("Adding 1 to ~x carries as far as the lowest set bit of x, so only that bit is in "
              "both x and -x. It stands for %1.")
        .arg(next);
}

QString LineWords::value(const Call& call, Phase phase, const Board& board) {
    if (!call.node || phase > call.phase)
        return {};
    const Node& node = *call.node;
    const std::optional<std::size_t> turn = call.turn();
    switch (phase) {
    case Phase::Choose:
        return SearchText::constraint(node, board);
    case Phase::Mask:
        return binary(node.mask(), board);
    case Phase::Loop:
        return binary(node.mask(turn.value_or(node.tried())), board);
    case Phase::Lowbit:
        return turn ? binary(call.bit().value_or(0), board) : QString();
    case Phase::Place:
    case Phase::Undo:
        return turn ? SearchText::placement(node.candidate(*turn), board) : QString();
    case Phase::Recurse:
        return turn && call.phase > Phase::Recurse ? "false" : QString();
    case Phase::Drop:
        return turn ? binary(call.x().value_or(0), board) : QString();
    default:
        return {};
    }
}

QString LineWords::summary(const Call& call, const Board& board) {
    if (!call.node)
        return call.phase == Phase::Start ? tr("starting") : tr("the grid is full");
    const Node& node = *call.node;
    const bool hasPlaced = call.phase == Phase::Place || call.phase == Phase::Recurse;
    const QString subject =
        hasPlaced ? SearchText::placement(node.last(), board) : SearchText::constraint(node, board);
    return node.isExhausted()
               ? tr("%1, nothing more to try").arg(subject)
               : tr("%1, still to try: %2")
                     .arg(subject, SearchText::candidateList(node, node.tried(), board));
}

} // namespace lowbit
