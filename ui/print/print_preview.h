#pragma once

#include "ui/files/exporter.h"
#include "ui/print/booklet.h"

#include <QPrintPreviewDialog>
#include <QPrinter>

namespace lowbit {

/// Shows a booklet's pages, and prints those that the person asks for. Printing to a file is an
/// export, with the same check of its name as any other.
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
