#include "ui/files/file_dialogs.h"

#include "ui/jobs/settings.h"
#include "ui/wording/file_text.h"

#include <QFileDialog>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto folderKey = "files/folder";

} // namespace

QList<FileKind> writableKinds() {
    QList<FileKind> kinds;
    for (const LayoutName& layout : writableLayouts)
        kinds.append({FileText::name(layout.layout), layout.suffix});
    return kinds;
}

Layout layoutFor(const QString& path, Layout chosen) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto named = std::ranges::find_if(
        writableLayouts, [&](const LayoutName& one) { return suffix == one.suffix; });
    return suffix == u"sdm"                                     ? Layout::Line
           : named == writableLayouts.end() || suffix == u"txt" ? chosen
                                                                : named->layout;
}

void rememberFolderOf(const QString& path) {
    storeSetting(folderKey, QFileInfo(path).absolutePath());
}

void askWhatToOpen(QWidget* parent, const QString& title, const QString& filters,
                   const std::function<void(const QString&)>& chosen) {
    const QDir folder(QSettings().value(folderKey).toString());
    auto* dialog = new QFileDialog(parent, title, folder.absolutePath(), filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [=] { chosen(dialog->selectedFiles().value(0)); });
}

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const SaveChoice&)>& chosen,
                    const Continuation& cancelled) {
    QStringList filters;
    for (const FileKind& kind : request.kinds)
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    const QDir folder(QSettings().value(folderKey).toString());
    auto* dialog =
        new QFileDialog(parent, request.title, folder.absoluteFilePath(request.suggestion));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters[request.firstKind]);
    dialog->setDefaultSuffix(request.kinds[request.firstKind].suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog, filters, kinds = request.kinds](const QString& filter) {
                         dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
                     });
    const auto accepted = [=] {
        chosen({dialog->selectedFiles().value(0),
                std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()))});
    };
    openDialog(dialog, accepted, cancelled);
}

} // namespace lowbit
