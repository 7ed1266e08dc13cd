#pragma once

#include "ui/mend/read_preview.h"

#include <QPlainTextEdit>

namespace lowbit {

/// A text editor whose margin shows each line's number and what the line was read as, such as "row"
/// (a row of the grid) or "comment".
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceEditor(const QString& text);

    void setPreview(const ReadPreview& preview);
    /// Moves the cursor to the faulty line, and selects `faultyText` if that line contains it.
    void goToFault(const QString& faultyText);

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
