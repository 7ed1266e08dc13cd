#pragma once

#include "ui/board/board_preview.h"
#include "ui/jobs/job.h"
#include "ui/mend/source_editor.h"
#include "ui/parts/widgets.h"

#include <QDialog>
#include <QPushButton>

namespace lowbit {

/// Shows a text that could not be read, with its fault marked, and lets the person mend it.
class MendWindow : public QDialog {
    Q_OBJECT

public:
    MendWindow(const QByteArray& text, const QString& name, QWidget* window);

    const QByteArray& original() const { return original_; }

signals:
    /// With the encoding and the line ends that the original had.
    void mended(const QByteArray& text);
    /// The puzzles of one of two readings, in a layout that has only one.
    void readingChosen(const QByteArray& text);

private:
    void readAgain();
    void showPreview(const ReadPreview& preview);
    void addBoard(const Position& position, const QString& name, QWidget* button);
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
