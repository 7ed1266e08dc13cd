#include "ui/play/proof_actions.h"

#include "core/wording/eureka.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

ProofActions::ProofActions(const Coach& coach, ProofWalk& walk, Mode& mode)
    : QObject(&mode), coach_(&coach), walk_(&walk), mode_(&mode) {
    const auto move = [&walk](bool after) {
        return [&walk, after] { walk.goTo(walk.neighbour(after).value_or(walk.line())); };
    };
    open = makeAction(this, tr("&Walk Through the Proof"), Qt::Key_W,
                      [&walk] { walk.setOpen(!walk.isOpen()); });
    next = labelled(makeAction(this, tr("&Next Line"), Qt::ALT | Qt::Key_Down, move(true)),
                    tr("Next"));
    back = labelled(makeAction(this, tr("&Previous Line"), Qt::ALT | Qt::Key_Up, move(false)),
                    tr("Back"));
    fold = makeAction(this, tr("&Fold or Unfold"), Qt::Key_E, [&walk] {
        if (const std::optional<LineIndex> head = walk.foldable())
            walk.setFolded(*head, !walk.isFolded(*head));
    });
    copyStep = labelled(
        makeAction(this, tr("Copy Step in &Eureka Notation"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [this] {
                       QGuiApplication::clipboard()->setText(eurekaOf(*coach_->step()));
                       emit copied(tr("Copied the step in Eureka notation."));
                   }),
        tr("Copy"));
    copyPath =
        labelled(makeAction(this, tr("Copy the Whole Pa&th"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y,
                            [this] {
                                if (const auto& advice = coach_->advice())
                                    QGuiApplication::clipboard()->setText(
                                        pathText(advice->start, advice->steps));
                                emit copied(tr("Copied the whole path."));
                            }),
                 tr("Copy Path"));
    connect(walk_, &ProofWalk::changed, this, &ProofActions::refresh);
    connect(mode_, &Mode::activeChanged, this, &ProofActions::refresh);
    refresh();
}

void ProofActions::refresh() {
    const bool isActive = mode_->isActive();
    const auto& advice = coach_->advice();
    const std::optional<LineIndex> head = walk_->foldable();
    open->setEnabled(isActive && walk_->canOpen());
    open->setIconText(walk_->isOpen() ? tr("Close") : tr("Proof"));
    next->setEnabled(isActive && walk_->neighbour(true));
    back->setEnabled(isActive && walk_->neighbour(false));
    fold->setEnabled(isActive && head);
    fold->setIconText(head && walk_->isFolded(*head) ? tr("Unfold") : tr("Fold"));
    copyStep->setEnabled(isActive && coach_->step() != nullptr &&
                         coach_->reveal() == Coach::Reveal::Everything);
    copyPath->setEnabled(isActive && advice && advice->question == Coach::Question::Path &&
                         coach_->hasList());
}

} // namespace lowbit
