#pragma once

#include "core/program/run.h"
#include "ui/parts/widgets.h"
#include "ui/source/text_pane.h"

#include <QSpinBox>

namespace lowbit {

/// Shows what a program has read or printed. A long text is shown one part at a time, because a
/// widget needs seconds to lay out megabytes of text.
class StreamPane : public QWidget {
    Q_OBJECT

public:
    StreamPane(const QString& title, const QString& copyText);

    void setBytes(const QByteArray& bytes);

private:
    qsizetype startOf(qsizetype part) const;
    void showPart();

    QByteArray bytes_;
    TextPane* text_;
    QSpinBox* part_ = new QSpinBox;
};

/// Shows the exact input and the whole output of one run of a solver.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView();

    /// `expected` is the right answer. If it is empty, its pane is hidden.
    void setRun(const QByteArray& input, const Run& run, const QByteArray& expected = {});

private:
    StreamPane* input_ = new StreamPane(tr("Input"), tr("Copy Input"));
    StreamPane* output_ = new StreamPane(tr("Output"), tr("Copy Output"));
    StreamPane* expected_ = new StreamPane(tr("Solution"), tr("Copy Solution"));
    StreamPane* errors_ = new StreamPane(tr("Error messages"), tr("Copy Errors"));
};

} // namespace lowbit
