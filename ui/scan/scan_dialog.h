#pragma once

#include "core/scan/scan.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/scan/corner_editor.h"
#include "ui/scan/review_page.h"

#include <QDialog>
#include <QStackedWidget>

namespace lowbit {

/// Lets the user check a puzzle that was read from a picture before it goes on the board. The
/// dialog does not close itself when it emits approved(). The caller closes it once the puzzle is
/// on the board.
class ScanDialog : public QDialog {
    Q_OBJECT

public:
    /// `scan` is the puzzle that was read from `photo`. If `scan` is empty, the dialog begins by
    /// asking for the corners of the grid.
    ScanDialog(QWidget* parent, const QString& name, std::shared_ptr<const Photo> photo,
               const std::optional<Scan>& scan);

    const Position& position() const { return review_->position(); }

    /// Closes the dialog, but asks first if the user's corrections would be lost.
    void reject() override;

signals:
    /// Emitted when the user wants position() on the board.
    void approved();

private:
    void showScan(const Scan& scan);
    void showRefusal(const ScanRefusal& refusal);
    void showPage(QWidget* page);
    void refresh();
    /// Handles the OK button: approves the puzzle, or reads the grid within the marked corners.
    void confirmPage();
    void readWithin(const Corners& corners);
    void confirmLosingCorrections(const Continuation& proceed);

    std::shared_ptr<const Photo> photo_;
    bool hasScan_ = false;
    QStackedWidget* pages_ = new QStackedWidget;
    ReviewPage* review_ = new ReviewPage;
    QWidget* cornerPage_ = new QWidget;
    QLabel* cornerAdvice_ = makeParagraph({}, Tone::Plain);
    CornerEditor* corners_;
    QPushButton* next_ = nullptr;
    QPushButton* otherPage_ = nullptr;
    Job<ScanResult> reading_;
};

} // namespace lowbit
