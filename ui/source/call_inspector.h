#pragma once

#include "ui/parts/figure.h"
#include "ui/parts/widgets.h"
#include "ui/source/source_stepper.h"
#include "ui/source/variables_view.h"

#include <QListView>
#include <QStringListModel>

namespace lowbit {

/// The card beside a learner's source in Watch mode. It shows the step, the variables, and the call
/// stack of the learner's own functions.
class CallInspector : public Card {
    Q_OBJECT

public:
    CallInspector(SourceStepper& stepper, PlaybackController& playback);

    /// Puts the call stack beside the variables instead of below them, for a low card.
    void setSideBySide(bool isSideBySide);
    /// Returns the call stack as a picture to export.
    Drawing stackDrawing() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString heading() const;
    QStringList callTexts() const;
    void refresh();
    void showCalls();
    void showVariables();

    SourceStepper* stepper_;
    const PlaybackController* playback_;
    QLabel* heading_ = makeLabel();
    QLabel* stackHeading_ = makeLabel(tr("Call stack"), Tone::Muted);
    VariablesView* variables_ = new VariablesView;
    QListView* stack_ = new QListView;
    QStringListModel calls_;
    QBoxLayout* lists_ = new QBoxLayout(QBoxLayout::TopToBottom);
};

} // namespace lowbit
