#include "ui/edit/solution_saver.h"

#include "core/formats/writer.h"

#include <QFileInfo>

namespace lowbit {

SolutionSaver::SolutionSaver(const Document& document, const Diagnoser& diagnoser,
                             const Solutions& solutions, Exporter& exporter, Commands& commands,
                             QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), diagnoser_(&diagnoser), solutions_(&solutions),
      exporter_(&exporter), commands_(&commands), window_(window) {
    labelled(commands.on(CommandId::SaveSolution, [this] { save(); }), tr("Save Solution…"));
    const auto update = [this, &commands] {
        commands.setEnabled(CommandId::SaveSolution, solution().has_value());
    };
    connect(diagnoser_, &Diagnoser::changed, this, update);
    connect(solutions_, &Solutions::changed, this, update);
    update();
}

std::optional<Grid> SolutionSaver::solution() const {
    if (const auto& page = solutions_->page())
        return page->grid;
    const Diagnoser::Findings& findings = diagnoser_->findings();
    return findings.verdict == Verdict::Unique ? std::optional(findings.solution) : std::nullopt;
}

void SolutionSaver::save() {
    const std::optional<Grid> grid = solution();
    if (!grid || !exporter_->canStart())
        return;
    const QFileInfo file(document_->contents().storage.path);
    const QString name =
        file.fileName().isEmpty() ? tr("solution") : tr("%1-solution").arg(file.completeBaseName());
    const bool isOnlyOne = diagnoser_->findings().verdict == Verdict::Unique;
    const bool needsSdk = lossesOf({{*grid}}, Layout::Grid).board;
    const SaveRequest request{isOnlyOne ? tr("Save Solution") : tr("Save One of Several Solutions"),
                              name + (needsSdk ? ".sdk" : ".txt"), writableKinds(),
                              static_cast<qsizetype>(needsSdk ? Layout::Sdk : Layout::Grid)};
    askWhereToSave(window_, exporter_->protectingOpenFile(request),
                   [this, solved = Puzzle{{*grid}}](const SaveChoice& choice) {
                       const QByteArray text =
                           write(solved, layoutFor(choice.path, static_cast<Layout>(choice.kind)));
                       exporter_->write(choice.path, [text](QIODevice& device, const Cancelled&) {
                           return device.write(text) == text.size();
                       });
                   });
}

void SolutionSaver::remindAfterSave(Notifier& notifier) {
    if (!solutions_->page())
        return;
    const bool isList = document_->contents().isCollection();
    const QString text = isList ? tr("Saved the puzzles, without their solutions.")
                                : tr("Saved the puzzle, without its solution.");
    QAction* action =
        commands_->action(isList ? CommandId::SaveAllSolutions : CommandId::SaveSolution);
    notifier.inform(text, {{action->iconText(), [action] { action->trigger(); }}});
    connect(
        document_, &Document::cluesChanged, &notifier,
        [&notifier, text] { notifier.withdraw(text); }, Qt::SingleShotConnection);
}

} // namespace lowbit
