#include "ui/play/play_mode.h"

#include "ui/jobs/settings.h"
#include "ui/parts/actions.h"
#include "ui/play/hint_scene.h"
#include "ui/play/pad_card.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto automaticKey = "play/automaticMarks";

} // namespace

PlayMode::PlayMode(Document& document, BoardModel& board, QObject* parent)
    : Mode(parent), document_(&document), board_(&board), coach_(document), panel_(new QWidget),
      pad_(new DigitPad) {
    panel_->setLayout(makeStack({makePadCard(), card_ = makeCoachCard()}));

    const auto resetClock = [this] {
        stopwatch_.set(document_->puzzle().played);
        followPosition();
    };
    connect(document_, &Document::currentChanged, this, resetClock);
    connect(document_, &Document::cluesChanged, this, resetClock);
    connect(document_, &Document::puzzleChanged, this, &PlayMode::followPosition);
    connect(this, &Mode::activeChanged, this, &PlayMode::followPosition);
    connect(&coach_, &Coach::changed, this, &Mode::sceneChanged);
    connect(&stopwatch_, &Stopwatch::ticked, this,
            [this] { document_->setTimePlayed(stopwatch_.elapsed()); });
    connect(pad_, &DigitPad::typed, this, &Mode::typed);
    coach_.dismiss();
    followPosition();
}

Card* PlayMode::makePadCard() {
    pencil_ = labelled(makeAction(this, tr("&Pencil Marks"), Qt::Key_P, [] {}), tr("Pencil"));
    automatic_ = labelled(command(tr("A&utomatic Marks"), {},
                                  [this] {
                                      storeSetting(automaticKey, automatic_->isChecked());
                                      emit sceneChanged();
                                  }),
                          tr("Auto marks"));
    pause_ = labelled(command(tr("Pause &Timer"), {}, [this] { followPosition(); }), tr("Pause"));
    for (QAction* toggle : {pencil_, automatic_, pause_})
        toggle->setCheckable(true);
    automatic_->setChecked(QSettings().value(automaticKey).toBool());
    QAction* restart = command(tr("&Restart"), {}, [this] {
        document_->recordTime(); // For an undo.
        document_->edit(Puzzle{{document_->clues()}, document_->puzzle().title}, tr("Restart"));
        stopwatch_.set({});
    });
    actions_ = {pencil_, automatic_, pause_, restart, makeSeparator(this)};
    return new PadCard(stopwatch_, pad_, {pause_, restart, pencil_, automatic_});
}

CoachCard* PlayMode::makeCoachCard() {
    const auto question = [this](const QString& text, const Keys& key, Coach::Question asked) {
        return command(text, key, [this, asked] {
            pause_->setChecked(false);
            followPosition();
            coach_.ask(asked);
        });
    };
    QAction* hint = question(tr("&Hint"), Qt::CTRL | Qt::Key_H, Coach::Question::Hint);
    const QList<QAction*> questions{
        hint, question(tr("&Check"), Qt::CTRL | Qt::Key_K, Coach::Question::Check),
        question(tr("All &Steps"), Qt::CTRL | Qt::Key_L, Coach::Question::AllSteps),
        question(tr("&Whole Path"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, Coach::Question::Path)};

    const auto walk = [this](int by) {
        coach_.choose(coach_.chosen().value_or(0) + static_cast<std::size_t>(by));
    };
    apply_ = labelled(command(tr("&Apply Step"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                              [this] { document_->edit(coach_.afterStep(), tr("Apply Step")); }),
                      tr("Apply"));
    QAction* back =
        labelled(command(tr("Pre&vious Step"), Qt::ALT | Qt::Key_Left, [walk] { walk(-1); }), "‹");
    QAction* next =
        labelled(command(tr("&Next Step"), Qt::ALT | Qt::Key_Right, [walk] { walk(1); }), "›");
    QAction* learn = labelled(command(tr("&Explain This Technique"), {},
                                      [this] {
                                          if (const Deduction* step = coach_.step())
                                              emit manualWanted(step->technique);
                                      }),
                              tr("How It Works"));
    QAction* search = labelled(
        makeAction(this, tr("Watch the Search"), {}, [this] { emit searchWanted(); }), tr("Watch"));
    actions_ += questions + QList{apply_, learn, back, next, search};

    connect(&coach_, &Coach::changed, this, [=, this] {
        const auto& advice = coach_.advice();
        const bool hasStep = coach_.step() != nullptr;
        const std::size_t chosen = coach_.chosen().value_or(0);
        hint->setIconText(!hasStep || coach_.reveal() == Coach::Reveal::Everything
                              ? tr("Hint")
                              : tr("More Help"));
        hint->setEnabled(!hasStep || advice->question != Coach::Question::Hint ||
                         coach_.reveal() != Coach::Reveal::Everything);
        apply_->setEnabled(hasStep && coach_.reveal() == Coach::Reveal::Everything);
        learn->setEnabled(hasStep && coach_.reveal() != Coach::Reveal::Place);
        back->setEnabled(chosen > 0);
        next->setEnabled(advice && chosen + 1 < advice->steps.size());
        search->setEnabled(coach_.isStuck());
    });
    return new CoachCard(coach_, {questions, apply_, learn, search, back, next});
}

Scene PlayMode::scene() const {
    if (pause_->isChecked())
        return {};
    const Deduction* step = coach_.step();
    if (step != nullptr && coach_.reveal() == Coach::Reveal::Everything)
        return deductionScene(coach_.beforeStep(), *step);

    const Position& position = document_->position();
    Scene scene = Scene::of(automatic_->isChecked() ? withAllMarks(position) : position);
    if (const auto& advice = coach_.advice())
        markMistakes(scene, advice->review);
    scene.awaitsInput = !isFinished(position);
    if (isFinished(position))
        scene.fill(position.entries.filled(), Fill::Success);
    else if (step != nullptr)
        scene.fill(whereToLook(*step).cells(), Fill::Guess);
    else
        scene.highlightAround(cursor());
    return scene;
}

bool PlayMode::handle(Input input) {
    if (pause_->isChecked())
        pause_->trigger();
    else if (input.kind == Input::Kind::NextRow)
        apply_->trigger();
    else if (input.kind == Input::Kind::Space)
        pencil_->trigger();
    else
        makeMove(*board_, document_->position(), cursor(), input,
                 {pencil_->isChecked(), automatic_->isChecked()});
    return true;
}

void PlayMode::followPosition() {
    const Position& position = document_->position();
    const Grid digits = position.digits();
    const bool finished = isFinished(position);
    if (document_->puzzle().played > stopwatch_.elapsed()) // As after undoing a restart.
        stopwatch_.set(document_->puzzle().played);
    if (!isActive())
        pause_->setChecked(false);
    pencil_->setEnabled(isActive());
    pause_->setIconText(pause_->isChecked() ? tr("Resume") : tr("Pause"));
    stopwatch_.setRunning(isActive() && !pause_->isChecked() && !finished && digits != Grid{});
    card_->celebrate(finished ? stopwatch_.text() : QString());

    PerDigit<int> remaining;
    for (const Digit digit : DigitSet::all())
        remaining[digit] = 9 - digits.cellsWith(digit).size();
    pad_->showRemaining(remaining);
    emit sceneChanged();
}

} // namespace lowbit
