#include "ui/play/puzzle_maker.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"
#include "ui/board/board_choice.h"
#include "ui/jobs/settings.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto levelKey = "generator/level";
constexpr auto techniqueKey = "practice/technique";
constexpr auto symmetryKey = "generator/symmetry";

} // namespace

void PuzzleMaker::ask(const Board& open) {
    const QSettings settings;
    auto* dialog = new FormDialog(window_, tr("Generate a Puzzle"));
    BoardChoice* board = BoardChoice::addTo(*dialog, open);
    auto* level = dialog->add<QComboBox>(tr("&Level:"));
    for (const Level each : allLevels)
        level->addItem(LogicText::name(each));
    level->setCurrentIndex(std::clamp(settings.value(levelKey).toInt(), 0, level->count() - 1));
    const auto showLevel = [=] { dialog->setShown(level, board->recipe().board.isClassic()); };
    connect(board, &QComboBox::currentIndexChanged, dialog, showLevel);
    showLevel();
    (open.isClassic() ? level : board)->setFocus();
    auto* symmetry = dialog->add<QComboBox>(tr("&Symmetry:"));
    symmetry->addItems(LogicText::symmetryNames());
    symmetry->setCurrentIndex(
        std::clamp(settings.value(symmetryKey).toInt(), 0, symmetry->count() - 1));
    auto* seed = dialog->add<QLineEdit>(tr("See&d:"));
    seed->setPlaceholderText(tr("Random"));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed));
    dialog->addNote(tr("The same choices and seed give the same puzzle anywhere."));
    openDialog(dialog, [=, this] {
        storeSetting(levelKey, level->currentIndex());
        storeSetting(symmetryKey, symmetry->currentIndex());
        Recipe recipe = board->recipe();
        recipe.seed = seed->text().isEmpty() ? QRandomGenerator::global()->bounded(1'000'000U)
                                             : seed->text().toULongLong();
        recipe.symmetry = static_cast<Symmetry>(symmetry->currentIndex());
        if (recipe.board.isClassic())
            recipe.level = static_cast<Level>(level->currentIndex());
        make(recipe);
    });
}

void PuzzleMaker::askWhatToPractise() {
    auto* dialog = new FormDialog(window_, tr("Practise a Technique"));
    auto* technique = dialog->add<QComboBox>(tr("&Technique:"));
    std::vector<Technique> offered;
    for (const TechniqueRow& row : techniqueTable()) {
        if (row.isNested())
            // A nested chain is a chain in which some links need a chain of their own as proof. It
            // is not offered, because its proof can have a hundred lines.
            continue;
        offered.push_back(row.technique);
        technique->addItem(LogicText::name(row.technique), QString::fromUtf8(row.keyword));
    }
    makeScrolling(*technique);
    technique->setCurrentIndex(
        std::max(0, technique->findData(QSettings().value(techniqueKey, "pointing"))));
    dialog->addNote(tr(
        "You get a position in which it is the next step, and Lowbit checks what you make of it."));
    dialog->addNote(tr("Practice always uses the classic 9 by 9 board."));
    openDialog(dialog, [=, this] {
        storeSetting(techniqueKey, technique->currentData());
        makePractice(offered.at(static_cast<std::size_t>(technique->currentIndex())));
    });
}

void PuzzleMaker::makePractice(Technique technique) {
    job_.cancel();
    notifier_->inform(tr("Looking for a position…"),
                      {{tr("Cancel"), [this] { practiceJob_.cancel(); }}});
    practiceJob_.start(
        [technique, seed = QRandomGenerator::global()->generate64()](const Cancelled& cancelled) {
            return Practice::of(technique, seed, cancelled);
        },
        [this](const std::optional<Practice>& practice) {
            notifier_->clear();
            if (practice)
                emit practiceMade(*practice,
                                  tr("Practice: %1").arg(LogicText::name(practice->technique)));
        });
}

void PuzzleMaker::make(const Recipe& recipe) {
    practiceJob_.cancel();
    const QString name =
        tr("%1, %2, seed %3")
            .arg(recipe.level ? LogicText::name(*recipe.level) : BoardText::name(recipe.board),
                 LogicText::symmetryNames().at(static_cast<int>(recipe.symmetry)))
            .arg(recipe.seed);
    notifier_->inform(tr("Making a puzzle…"), {{tr("Cancel"), [this] { job_.cancel(); }}});
    job_.start([recipe](const Cancelled& cancelled) { return Generator(recipe).next(cancelled); },
               [this, name](const std::optional<Grid>& puzzle) {
                   notifier_->clearNotice();
                   if (puzzle)
                       emit made(*puzzle, name);
                   else
                       notifier_->warn(
                           tr("No puzzle can be made, because no grid fits these regions."));
               });
}

} // namespace lowbit
