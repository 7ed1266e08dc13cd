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

signals:
    /// The text as it now stands, or the reading of it that was chosen.
    void mended(const QByteArray& text);

private:
    void survey();
    void showSurvey(const Survey& survey);
    void addBoard(const Position& position, const QString& name, QWidget* button);
    void finish(const QByteArray& text);

    SourceEditor* editor_;
    QLabel* status_ = makeParagraph();
    QHBoxLayout* row_;
    QWidget* boards_ = nullptr;
    QPushButton* open_ = new QPushButton(tr("&Open"));
    Job<Survey> job_;
};

} // namespace lowbit
