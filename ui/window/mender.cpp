#include "ui/window/mender.h"

#include "ui/mend/mend_window.h"

namespace lowbit {

Mender::Mender(Opener& opener, QWidget* window, QObject* parent)
    : QObject(parent), opener_(&opener), window_(window) {
    connect(opener_, &Opener::mendingWanted, this, &Mender::mend);
}

void Mender::mend(const FaultyText& faulty) {
    // Closing the MendWindow only hides it. If the user asks to correct the same text again, the
    // window is reused, so the user's edits are still there.
    if (mending_ == nullptr || mending_->original() != faulty.bytes || mendedPath_ != faulty.path) {
        mendedPath_ = faulty.path;
        delete std::exchange(mending_, new MendWindow(faulty.bytes, faulty.name, window_));
        connect(mending_, &MendWindow::mended, this,
                [=, this](const QByteArray& text) { opener_->openMended(text, faulty); });
        connect(mending_, &MendWindow::readingChosen, this, [=, this](const QByteArray& text) {
            opener_->openMended(text, {faulty.bytes, faulty.name});
        });
        connect(mending_, &QDialog::rejected, this, [=, this] {
            opener_->warnOf(tr("%1 is not mended yet.").arg(faulty.name), faulty);
        });
    }
    mending_->show();
    mending_->activateWindow();
}

} // namespace lowbit
