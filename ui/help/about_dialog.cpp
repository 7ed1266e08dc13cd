#include "ui/help/about_dialog.h"

#include "ui/help/manual_window.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPushButton>

namespace lowbit {

AboutDialog::AboutDialog(QWidget* window) : QDialog(window) {
    setWindowTitle(tr("About Lowbit"));
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/lowbit.svg").pixmap(QSize(72, 72), devicePixelRatio()));
    QLabel* name = makeLabel("Lowbit");
    name->setFont(scaledFont(font(), 1.8, QFont::DemiBold));
    QLabel* version = makeLabel(
        tr("Version %1, running on Qt %2").arg(QApplication::applicationVersion(), qVersion()),
        Tone::Muted);
    version->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLabel* purpose = makeParagraph(
        tr("Type a Sudoku, play it with hints, or watch a backtracking solver work on it."),
        Tone::Plain);
    purpose->setFixedWidth(digitsWide(*this, 44));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* changes = buttons->addButton(tr("&What Has Changed"), QDialogButtonBox::HelpRole);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(changes, &QPushButton::clicked, this, [this, window] {
        accept();
        ManualWindow::showPage(window, "changelog");
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(22, 20, 22, 16);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(10);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(logo, 0, 0, 4, 1, Qt::AlignTop);
    grid->addWidget(name, 0, 1);
    grid->addWidget(version, 1, 1);
    grid->addWidget(purpose, 2, 1);
    grid->addWidget(makeParagraph(tr("The name comes from the lowest set bit of a mask, which is "
                                     "the next digit that the solver tries. Ratings use the scale "
                                     "of Sudoku Explainer.")),
                    3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
}

} // namespace lowbit
