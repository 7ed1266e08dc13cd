#pragma once

#include "ui/mend/read_preview.h"

#include <QPlainTextEdit>

namespace lowbit {

/// An editor with a margin that gives each line's number, and what the reader took it for.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceEditor(const QString& text);

    void setPreview(const ReadPreview& preview);
    /// Selects the culprit there, if the line has it.
    void goToFault(const QString& culprit);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString nameOf(LineRole role);
    void paintMargin();

    QWidget* margin_ = new QWidget(this);
    std::vector<LineRole> roles_;
    LineSpan faulty_;
};

} // namespace lowbit
