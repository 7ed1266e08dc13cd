#include "ui/play/proof_walk.h"

namespace lowbit {

ProofWalk::ProofWalk(const Coach& coach) : coach_(&coach) {
    connect(coach_, &Coach::changed, this, [this] { setOpen(false); });
}

bool ProofWalk::canOpen() const {
    const Deduction* shown = coach_->step();
    return shown != nullptr && !shown->proof.empty() &&
           coach_->reveal() == Coach::Reveal::Everything;
}

void ProofWalk::setOpen(bool open) {
    if (isOpen() != (open && canOpen())) {
        step_ = isOpen() ? Deduction{} : *coach_->step();
        line_ = 0;
        folded_.clear();
        for (LineIndex line = 0; line < proof().lines.size(); ++line)
            if (proof().lines[line].reason == ProofLine::Reason::Refuted)
                folded_.insert(line);
        emit openChanged(isOpen());
    }
    emit changed();
}

LineIndex ProofWalk::shownFor(LineIndex line) const {
    for (auto head = proof().headOf(line); head; head = proof().headOf(*head))
        if (isFolded(*head))
            line = *head;
    return line;
}

std::optional<LineIndex> ProofWalk::neighbour(Direction direction) const {
    if (!isOpen())
        return std::nullopt;
    if (direction == Direction::Backward)
        return line_ > 0 ? std::optional(shownFor(line_ - 1)) : std::nullopt;
    const LineIndex next = isFolded(line_) ? proof().endOf(line_) : line_ + 1;
    return next < proof().lines.size() ? std::optional(next) : std::nullopt;
}

std::optional<LineIndex> ProofWalk::foldable() const {
    if (!isOpen())
        return std::nullopt;
    return proof().endOf(line_) > line_ + 1 ? line_ : proof().headOf(line_);
}

void ProofWalk::goTo(LineIndex line) {
    if (line < proof().lines.size() && std::exchange(line_, line) != line)
        emit changed();
}

void ProofWalk::setFolded(LineIndex head, bool folded) {
    if (folded == isFolded(head))
        return;
    if (folded)
        folded_.insert(head);
    else
        folded_.erase(head);
    line_ = shownFor(line_);
    emit changed();
}

} // namespace lowbit
