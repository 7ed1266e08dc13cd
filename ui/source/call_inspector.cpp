#include "ui/source/call_inspector.h"

#include "core/wording/search_text.h"
#include "ui/parts/announcement.h"
#include "ui/theme/fonts.h"

namespace lowbit {

CallInspector::CallInspector(SourceStepper& stepper, PlaybackController& playback)
    : stepper_(&stepper), playback_(&playback) {
    heading_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    stack_->setProperty("role", "list");
    stack_->setProperty("dense", true);
    stack_->setAccessibleName(tr("Call stack"));
    stack_->setToolTip(tr("Click a call to see its line and its variables."));
    stack_->setEditTriggers(QListView::NoEditTriggers);
    stack_->setFocusPolicy(Qt::TabFocus);
    stack_->setUniformItemSizes(true);
    stack_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stack_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    stack_->setModel(&calls_);

    QVBoxLayout* stack = makeStack({stackHeading_, stack_});
    stack->setSpacing(1);
    lists_->addWidget(variables_, 7);
    lists_->addLayout(stack, 3);
    column()->setContentsMargins(10, 8, 10, 6);
    column()->setSpacing(5);
    column()->addWidget(heading_);
    column()->addLayout(lists_, 1);

    connect(stepper_, &SourceStepper::changed, this, &CallInspector::refresh);
    connect(stack_, &QListView::pressed, &playback, &PlaybackController::pause);
    connect(stack_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                const auto call = static_cast<std::size_t>(calls_.rowCount() - 1 - index.row());
                if (index.isValid())
                    stepper_->inspectCall(index.row() > 0 ? std::optional(call) : std::nullopt);
            });
}

void CallInspector::setSideBySide(bool isSideBySide) {
    lists_->setDirection(isSideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    lists_->setStretch(1, isSideBySide ? 5 : 3);
}

void CallInspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CallInspector::refresh() {
    if (!isVisible() || stepper_->run() == nullptr)
        return;
    heading_->setText(heading());
    // During playing, the lines change faster than a screen reader can speak.
    if (!playback_->playing() && playback_->isUpToDate())
        announce(*this, heading_->text());
    showCalls();
    showVariables();
}

QString CallInspector::heading() const {
    const SourceLine line = stepper_->line();
    if (stepper_->inspectedCall())
        return tr("Line %1 waits for its call to return").arg(line);
    const std::optional<Step> step = stepper_->stepOfLine();
    if (!step || !playback_->frame())
        return line == 0 ? tr("Before the first step") : tr("Line %1 has just run").arg(line);
    return (step->kind == Step::Kind::Place ? tr("Line %1 has placed %2")
                                            : tr("Line %1 has undone %2"))
        .arg(QString::number(line),
             SearchText::placement({step->cell, step->digit}, playback_->frame()->board()));
}

/// Returns a line of text for each call, innermost first.
QStringList CallInspector::callTexts() const {
    QStringList texts;
    for (const OpenCall& call : stepper_->calls())
        texts.prepend(QString("%1   ").arg(texts.size() + 1, 2, 10, QChar(0x2007)) +
                      tr("%1, line %2").arg(call.function, QString::number(call.line)));
    return texts;
}

void CallInspector::showCalls() {
    if (const QStringList texts = callTexts(); texts != calls_.stringList())
        calls_.setStringList(texts);
    const std::optional<std::size_t> inspected = stepper_->inspectedCall();
    stack_->setCurrentIndex(
        calls_.index(inspected ? calls_.rowCount() - 1 - static_cast<int>(*inspected) : 0));
}

void CallInspector::showVariables() {
    if (playback_->playing()) {
        variables_->setPlaceholder(tr("Pause to see the variables."));
    } else if (std::optional<std::vector<Variable>> variables = stepper_->variables()) {
        variables_->setVariables(std::move(*variables));
    } else if (stepper_->lacksVariables()) {
        variables_->setPlaceholder(tr("Lowbit could not get the variables of this step."));
    } else {
        variables_->setPlaceholder(tr("Getting the variables…"));
        stepper_->askForVariables();
    }
}

Drawing CallInspector::stackDrawing() const {
    return Drawing::ofText(callTexts().join(u'\n'), font());
}

} // namespace lowbit
