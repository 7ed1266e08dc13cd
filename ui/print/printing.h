#pragma once

#include "ui/document/document.h"
#include "ui/print/booklet.h"
#include "ui/theme/banner.h"

namespace lowbit {

inline constexpr std::size_t mostPrintedPuzzles = 600;

/// Print, with a preview, and Export PDF.
class Printing : public QObject {
    Q_OBJECT

public:
    /// A collection's records in the order of its list.
    struct Choices {
        std::vector<RecordIndex> selected;
        std::vector<RecordIndex> listed;
    };

    Printing(const Document& document, Banner& banner) : document_(&document), banner_(&banner) {}

    void print(const Choices& choices);
    void exportPdf(const Choices& choices);

private:
    struct Job {
        std::vector<Booklet::Item> items;
        Booklet::Options options;
    };

    std::optional<Job> ask(const QString& title, const Choices& choices);
    Booklet::Item itemFor(RecordIndex index) const;

    const Document* document_;
    Banner* banner_;
};

} // namespace lowbit
