#include "ui/play/proof_commands.h"

#include "core/wording/eureka.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

ProofCommands::ProofCommands(const Coach& coach, ProofWalk& walk, Commands& commands,
                             QObject* parent)
    : QObject(parent), coach_(&coach), walk_(&walk), commands_(&commands) {
    const auto move = [&walk](Direction direction) {
        return [&walk, direction] { walk.goTo(walk.neighbour(direction).value_or(walk.line())); };
    };
    commands.on(CommandId::WalkProof, [&walk] { walk.setOpen(!walk.isOpen()); });
    labelled(commands.on(CommandId::NextProofLine, move(Direction::Forward)), tr("Next"));
    labelled(commands.on(CommandId::PreviousProofLine, move(Direction::Backward)), tr("Back"));
    commands.on(CommandId::FoldProof, [&walk] {
        if (const std::optional<LineIndex> head = walk.foldable())
            walk.setFolded(*head, !walk.isFolded(*head));
    });
    labelled(commands.on(CommandId::CopyStep, [this] { copyStep(); }), tr("Copy"));
    labelled(commands.on(CommandId::CopyPath, [this] { copyPath(); }), tr("Copy All"));

    connect(walk_, &ProofWalk::changed, this, &ProofCommands::updateCommands);
    updateCommands();
}

void ProofCommands::copyStep() {
    QGuiApplication::clipboard()->setText(eurekaOf(*coach_->step()));
    emit copied(tr("Copied the step in Eureka notation."));
}

void ProofCommands::copyPath() {
    if (const auto& advice = coach_->advice())
        QGuiApplication::clipboard()->setText(pathText(advice->start, advice->steps));
    emit copied(tr("Copied all the steps."));
}

void ProofCommands::updateCommands() {
    const auto& advice = coach_->advice();
    const std::optional<LineIndex> head = walk_->foldable();
    labelled(commands_->action(CommandId::WalkProof), walk_->isOpen() ? tr("Close") : tr("Proof"));
    labelled(commands_->action(CommandId::FoldProof),
             head && walk_->isFolded(*head) ? tr("Unfold") : tr("Fold"));
    commands_->setEnabled(CommandId::WalkProof, walk_->canOpen());
    commands_->setEnabled(CommandId::NextProofLine,
                          walk_->neighbour(Direction::Forward).has_value());
    commands_->setEnabled(CommandId::PreviousProofLine,
                          walk_->neighbour(Direction::Backward).has_value());
    commands_->setEnabled(CommandId::FoldProof, head.has_value());
    commands_->setEnabled(CommandId::CopyStep, coach_->step() != nullptr &&
                                                   coach_->reveal() == Coach::Reveal::Everything);
    commands_->setEnabled(CommandId::CopyPath,
                          advice && advice->question == Coach::Question::Path && coach_->hasList());
}

} // namespace lowbit
