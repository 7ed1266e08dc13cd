#pragma once

#include "ui/board/board_preview.h"
#include "ui/jobs/job.h"
#include "ui/mend/source_editor.h"
#include "ui/parts/widgets.h"

#include <QDialog>
#include <QPushButton>

namespace lowbit {

/// Shows a text that could not be read as a puzzle, marks the error, and lets the user correct
/// ("mend") the text.
class MendWindow : public QDialog {
    Q_OBJECT

public:
    MendWindow(const QByteArray& text, const QString& name, QWidget* window);

    const QByteArray& original() const { return original_; }

signals:
    /// Gives the corrected text, in the encoding and with the line ends of the original.
    void mended(const QByteArray& text);
    /// Emitted when the text fits two different layouts and the user has chosen one of them. `text`
    /// holds the resulting puzzles in the layout of .sdk files, which cannot be misread.
    void readingChosen(const QByteArray& text);

private:
    void readAgain();
    void showPreview(const ReadPreview& preview);
    void addBoard(const Position& position, const QString& name, QWidget* button);
    /// Returns the editor's text, in the encoding and with the line ends of the original.
    QByteArray bytes() const;

    QByteArray original_;
    SourceEditor* editor_;
    QLabel* status_ = makeParagraph();
    QHBoxLayout* row_;
    QWidget* boards_ = nullptr;
    QPushButton* open_ = new QPushButton(tr("&Open"));
    Job<ReadPreview> job_;
};

} // namespace lowbit
