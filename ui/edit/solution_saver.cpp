#include "ui/edit/solution_saver.h"

#include "core/formats/writer.h"

#include <QFileInfo>

namespace lowbit {

SolutionSaver::SolutionSaver(const Document& document, const Diagnoser& diagnoser,
                             const Solutions& solutions, Exporter& exporter, Commands& commands,
                             QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), diagnoser_(&diagnoser), solutions_(&solutions),
      exporter_(&exporter), window_(window) {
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
    const SaveRequest request{tr("Save Solution"), name + ".txt", writableKinds(),
                              static_cast<qsizetype>(Layout::Grid)};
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
    if (solutions_->page())
        notifier.inform(tr("Saved the puzzle, without its solution."),
                        {{tr("Save Solution…"), [this] { save(); }}});
}

} // namespace lowbit
