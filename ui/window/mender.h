#pragma once

#include "ui/files/opener.h"

namespace lowbit {

class MendWindow;

/// Brings up the window in which a faulty text is mended, and opens what comes of it.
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
