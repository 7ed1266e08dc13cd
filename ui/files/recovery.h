#pragma once

#include "ui/document/journal.h"
#include "ui/document/loader.h"
#include "ui/files/saver.h"

namespace lowbit {

/// Offers back, one at a time, the work that crashed or killed windows left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Journal& journal, Loader& loader, Saver& saver, Banner& banner);

private:
    void offerNext();
    void restore(const Orphan& orphan);

    Journal* journal_;
    Loader* loader_;
    Saver* saver_;
    Banner* banner_;
    std::vector<Orphan> orphans_;
};

} // namespace lowbit
