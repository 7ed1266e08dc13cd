#pragma once

#include "ui/files/opener.h"

namespace lowbit {

class MendWindow;

/// Opens the window in which the person corrects a text that could not be read, and then opens the
/// corrected text.
class Mender : public QObject {
    Q_OBJECT

public:
    Mender(Opener& opener, QWidget* window, QObject* parent);

private:
    void mend(const FaultyText& faulty);

    Opener* opener_;
    QWidget* window_;
    MendWindow* mending_ = nullptr;
    QString mendedPath_;
};

} // namespace lowbit
