#pragma once

#include "core/scan/scan.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/scan/corner_editor.h"
#include "ui/scan/review_page.h"

#include <QDialog>
#include <QStackedWidget>

namespace lowbit {

/// Stands between a picture and the board. It stays open until its puzzle has been taken.
class ScanDialog : public QDialog {
    Q_OBJECT

public:
    /// With no scan, it begins by asking for the grid's corners.
    ScanDialog(QWidget* parent, const QString& name, std::shared_ptr<const Photo> photo,
               const std::optional<Scan>& scan);

    const Position& position() const { return review_->position(); }

    /// Asks first if that would lose corrections.
    void reject() override;

signals:
    /// The person wants the position on their board.
    void approved();

private:
    void showScan(const Scan& scan);
    void showRefusal(const ScanRefusal& refusal);
    void showPage(QWidget* page);
    void refresh();
    void goOn();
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
