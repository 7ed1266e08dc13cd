#include "core/course/answers.h"

#include "core/search/propagation.h"
#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {
namespace {

using Topic = Fact::Topic;

/// Each function explains one form of answer, whether that answer is right or wrong.
class AnswerText {
    Q_DECLARE_TR_FUNCTIONS(AnswerText)

public:
    AnswerText(const LessonPage& page, const Question& question)
        : page_(&page), question_(&question), fact_(&question.fact), moment_(page.start()),
          grid_(search().grid()) {}

    QString operator()(Cell cell) const {
        const QString name = BoardText::name(cell);
        if (fact_->topic == Topic::NamedCell)
            return tr("That is %1: row %2, column %3.")
                .arg(name)
                .arg(cell.row() + 1)
                .arg(cell.column() + 1);
        if (grid_[cell])
            return tr("%1 has a digit already.").arg(name);
        // Arc consistency chooses among the candidates that its revisions leave.
        const DigitSet candidates = page_->strategy == Strategy::ArcConsistency
                                        ? Propagation::of(search()).candidatesAtEnd()[cell]
                                        : search().candidates(cell);
        const int count = candidates.size();
        if (page_->strategy == Strategy::Forward && search().atDeadEnd())
            return count == 0 ? tr("%1 has no candidate.").arg(name)
                              : tr("%1 can still take %2.").arg(name, list(candidates));
        if (page_->strategy < Strategy::Mrv)
            return cell == fact_->cell
                       ? tr("%1 is the first empty cell in reading order.").arg(name)
                       : tr("%1 is empty, but another empty cell comes earlier in reading order.")
                             .arg(name);
        if (cell == fact_->cell)
            return tr("The candidates of %1: %2. No cell has fewer.").arg(name, list(candidates));
        return count > static_cast<int>(search().pending().count())
                   ? tr("The candidates of %1: %2. Another cell has fewer.")
                         .arg(name, list(candidates))
                   : tr("%1 has as few candidates as any cell, but it loses the tie to another "
                        "cell.")
                         .arg(name);
    }

    QString operator()(DigitSet digits) const {
        if (fact_->topic == Topic::Lowbit)
            return lowbit(digits);
        if (fact_->topic == Topic::Revision)
            return revision(digits);
        const bool isMask = fact_->topic == Topic::Mask;
        if (const DigitSet extra = digits - fact_->digits; !extra.empty())
            return (isMask ? tr("The bit of %1 must be 0.") : tr("%1 is not a candidate."))
                       .arg(nameOf(extra.lowest())) +
                   ' ' + blockerOf(extra.lowest());
        if (const DigitSet missing = fact_->digits - digits; !missing.empty())
            return (isMask ? tr("The bit of %1 must be 1.") : tr("%1 belongs in the answer too."))
                       .arg(nameOf(missing.lowest())) +
                   ' ' + freedomOf({missing.lowest()});
        return freedomOf(digits);
    }

    QString operator()(std::size_t index) const {
        const Question::Choice& choice = question_->choices.at(index);
        if (fact_->topic != Topic::NextStep)
            return choice.why;
        if (choice.value == fact_->value || search().finished() || search().atSolution())
            return SearchText::shortStory(moment_).text;
        if (choice.value == u"stop")
            return tr("It stops only when the grid is full, or when no digit is left to undo.");
        const Node& node = search().pending();
        const QString subject = SearchText::constraint(node, grid_.board());
        if (choice.value == u"undo")
            return tr("It undoes a digit only if it has nothing left to try. For %1 it can still "
                      "try %2.")
                .arg(subject, SearchText::candidateList(node, node.tried(), grid_.board()));
        return (search().atDeadEnd()
                    ? tr("It is at %1, which has no candidate. So it has nothing to place.")
                    : tr("It is back at %1, and has tried every candidate there."))
            .arg(subject);
    }

private:
    const Search& search() const { return moment_.search(); }
    QString nameOf(Digit digit) const { return BoardText::name(digit, grid_.board()); }
    QString list(DigitSet digits) const {
        return digits.empty() ? tr("none") : BoardText::listOf(digits, grid_.board());
    }

    /// Names the cell that rules the digit out.
    QString blockerOf(Digit digit) const {
        const Board& board = grid_.board();
        const Unit own = fact_->unit.value_or(Unit());
        for (const Unit unit : fact_->unit ? std::span(&own, 1) : board.unitsOf(fact_->cell))
            if (const CellSet holders = board.cellsOf(unit) & grid_.cellsWith(digit);
                !holders.empty())
                return tr("That digit is in %1 already, at %2.")
                    .arg(BoardText::name(unit), BoardText::name(holders.first()));
        return {};
    }
    QString freedomOf(DigitSet digits) const {
        if (const std::optional<Unit> unit = fact_->unit)
            return tr("Still missing in %1: %2.").arg(BoardText::name(*unit), list(digits));
        return tr("Missing in the row, the column and the box of %1: %2.")
            .arg(BoardText::name(fact_->cell), list(digits));
    }

    QString lowbit(DigitSet digits) const {
        const DigitSet x = search().candidates(fact_->cell);
        if (digits.size() != 1)
            return tr("The lowbit has exactly one 1.");
        const QString digit = nameOf(digits.lowest());
        return !x.contains(digits.lowest())
                   ? tr("The bit of %1 is 0 in x, so it cannot be 1 in x & -x.").arg(digit)
               : digits != fact_->digits
                   ? tr("The bit of %1 is 1 in x, but x has another 1 further right.").arg(digit)
                   : tr("The rightmost 1 of x is the bit of %1.").arg(digit);
    }

    QString revision(DigitSet digits) const {
        const Propagation::Revision next = Propagation::of(search()).revisions.at(page_->revisions);
        const QString cell = BoardText::name(next.arc.cell);
        if (const DigitSet foreign = digits - next.before; !foreign.empty())
            return tr("%1 is not a candidate of %2 even now. A revision never adds one.")
                .arg(nameOf(foreign.lowest()), cell);
        const QString rule = tr("%1 must be %2, so %3 cannot be %2.")
                                 .arg(BoardText::name(next.arc.peer), nameOf(next.digit), cell);
        return (next.after - digits).empty() ? rule : rule + ' ' + tr("Its other candidates stay.");
    }

    const LessonPage* page_;
    const Question* question_;
    const Fact* fact_;
    Moment moment_;
    Grid grid_;
};

} // namespace

LearnerAnswer rightAnswerTo(const Question& question) {
    if (question.form() == Question::Form::Cell)
        return question.fact.cell;
    if (question.form() != Question::Form::Choice)
        return question.fact.digits;
    const auto right =
        std::ranges::find(question.choices, question.fact.value, &Question::Choice::value);
    return static_cast<std::size_t>(right - question.choices.begin());
}

Feedback Feedback::on(const LearnerAnswer& answer, const LessonPage& page) {
    const Question& question = page.question.value();
    return {answer == rightAnswerTo(question), std::visit(AnswerText(page, question), answer)};
}

} // namespace lowbit
