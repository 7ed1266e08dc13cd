#pragma once

#include "ui/files/exporter.h"
#include "ui/print/booklet_request.h"

class QPrinter;

namespace lowbit {

/// Shows the system's dialog for choosing a printer, and then prints a booklet in the background.
/// Printing to a file goes through the Exporter, which makes sure that no file is overwritten by
/// accident.
class PrinterOutput : public QObject {
    Q_OBJECT

public:
    PrinterOutput(Exporter& exporter, Notifier& notifier, QWidget* window)
        : exporter_(&exporter), notifier_(&notifier), window_(window) {}

    void print(const BookletRequest& request);

private:
    /// Prints the chosen pages, and returns whether that worked. The function runs on a background
    /// thread.
    using PrintPages = std::function<bool(const Cancelled&)>;

    void sendToPrinter(const PrintPages& printPages);
    void printToFile(const std::shared_ptr<QPrinter>& printer, const PrintPages& printPages,
                     bool mayReplace);

    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
    Job<bool> job_;
};

} // namespace lowbit
