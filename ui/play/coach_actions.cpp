#include "ui/play/coach_actions.h"

namespace lowbit {

CoachActions::CoachActions(Coach& coach, BoardModel& board, Mode& mode)
    : QObject(&mode), coach_(&coach) {
    const auto question = [&](const QString& text, const Keys& key, Coach::Question kind) {
        return mode.command(text, key, [this, kind] {
            emit asked();
            coach_->ask(kind);
        });
    };
    questions = {
        question(tr("&Hint"), {Qt::CTRL | Qt::Key_H, Qt::Key_F4}, Coach::Question::Hint),
        question(tr("&Check"), Qt::CTRL | Qt::Key_K, Coach::Question::Check),
        question(tr("All &Steps"), Qt::CTRL | Qt::Key_L, Coach::Question::AllSteps),
        question(tr("&Whole Path"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, Coach::Question::Path)};
    apply = labelled(
        mode.command(tr("&Apply Step"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H, Qt::SHIFT | Qt::Key_F4},
                     [this, &board] { board.setGame(coach_->afterStep(), tr("Apply Step")); }),
        tr("Apply"));
    previous = labelled(mode.command(tr("Pre&vious Step"), Qt::ALT | Qt::Key_Left,
                                     [this] { emit neighbourWanted(false); }),
                        "‹");
    next = labelled(mode.command(tr("&Next Step"), Qt::ALT | Qt::Key_Right,
                                 [this] { emit neighbourWanted(true); }),
                    "›");
    learn = labelled(mode.command(tr("&Explain This Technique"), {},
                                  [this] {
                                      if (const Deduction* step = coach_->step())
                                          emit manualWanted(step->technique);
                                      else if (const auto& practice = coach_->practice())
                                          emit manualWanted(practice->technique);
                                  }),
                     tr("How It Works"));
    cancel = labelled(
        makeAction(this, tr("Stop Searchin&g for a Step"), {}, [this] { coach_->dismiss(); }),
        tr("Cancel"));
    search = labelled(makeAction(this, tr("Watch the Search"), {}, [this] { emit searchWanted(); }),
                      tr("Watch"));
    another = labelled(makeAction(this, tr("A&nother to Practise"), Qt::Key_N,
                                  [this] {
                                      if (const auto& practice = coach_->practice())
                                          emit practiceWanted(practice->technique);
                                  }),
                       tr("Another"));
    connect(coach_, &Coach::changed, this, &CoachActions::refresh);
    refresh();
}

void CoachActions::refresh() {
    const auto& advice = coach_->advice();
    const bool hasStep = coach_->step() != nullptr;
    const bool showsAll = hasStep && coach_->reveal() == Coach::Reveal::Everything;
    const bool isPractising = coach_->practice().has_value();
    const std::size_t chosen = coach_->chosen().value_or(0);
    const bool isFound = advice && advice->attempt.result == Practice::Attempt::Result::Done;
    QAction* hint = questions.first();
    hint->setIconText(isFound                ? tr("Explain")
                      : hasStep && !showsAll ? tr("More Help")
                                             : tr("Hint"));
    hint->setEnabled(!showsAll || !advice || advice->question != Coach::Question::Hint);
    apply->setEnabled(showsAll && !isFound);
    learn->setEnabled(isPractising || (hasStep && coach_->reveal() != Coach::Reveal::Place));
    previous->setEnabled(chosen > 0);
    next->setEnabled(advice && chosen + 1 < advice->steps.size());
    cancel->setEnabled(coach_->progress().has_value());
    search->setEnabled(coach_->isStuck());
    another->setEnabled(isPractising);
}

} // namespace lowbit
