#pragma once

#include "ui/files/exporter.h"
#include "ui/print/booklet.h"

#include <QPrintPreviewDialog>
#include <QPrinter>

namespace lowbit {

/// Shows a booklet's pages, and prints the pages that the user asks for. Printing to a file goes
/// through the Exporter, so the file's name is checked as for any other export.
class PrintPreview : public QPrintPreviewDialog {
    Q_OBJECT

public:
    PrintPreview(Booklet booklet, Exporter& exporter, Notifier& notifier, QWidget* window);

private:
    void paintPages(QPrinter* printer);
    void printToFile(QPrinter& printer, const std::vector<int>& pages);
    bool hasQtAskedToReplace(const QString& path) const;

    Booklet booklet_;
    Exporter* exporter_;
    Notifier* notifier_;
};

} // namespace lowbit
