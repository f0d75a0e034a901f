// The source files and test output that the sample sessions look at.

export const CART = `import { taxFor } from '../../../demo/tax'
import type { Order, OrderLine, Totals } from '../../../demo/types'

export function lineTotal(line: OrderLine): number {
  const gross = line.unitPrice * line.quantity
  return gross - (line.discount ?? 0)
}

export function orderTotals(order: Order): Totals {
  let subtotal = 0
  let tax = 0
  for (const line of order.lines) {
    subtotal += lineTotal(line)
    tax += Math.round(taxFor(lineTotal(line), order.country, line.category))
  }
  const shipping = subtotal >= order.freeShippingFrom ? 0 : order.shippingFee
  return { subtotal, tax, shipping, total: subtotal + tax + shipping }
}

export function addLine(order: Order, line: OrderLine): Order {
  const existing = order.lines.find((other) => other.sku === line.sku)
  if (!existing) return { ...order, lines: [...order.lines, line] }
  const merged = { ...existing, quantity: existing.quantity + line.quantity }
  return { ...order, lines: order.lines.map((other) => (other === existing ? merged : other)) }
}

export function removeLine(order: Order, sku: string): Order {
  return { ...order, lines: order.lines.filter((line) => line.sku !== sku) }
}`

export const TAX = `import type { Category, Country } from '../../../demo/types'

const RATES: Record<Country, Record<Category, number>> = {
  NL: { standard: 0.21, books: 0.09, food: 0.09 },
  DE: { standard: 0.19, books: 0.07, food: 0.07 },
  FR: { standard: 0.2, books: 0.055, food: 0.055 },
  BE: { standard: 0.21, books: 0.06, food: 0.06 },
  ES: { standard: 0.21, books: 0.04, food: 0.1 },
}

export function rateFor(country: Country, category: Category): number {
  const rates = RATES[country]
  if (!rates) throw new Error(\`No tax rates for \${country}\`)
  return rates[category]
}

export const taxFor = (amount: number, country: Country, category: Category): number =>
  amount * rateFor(country, category)`

export const WEBHOOK = `import type { Request, Response } from 'express'
import { db } from '../../../db'
import { sendReceipt } from '../../../mail/receipt'
import { verifySignature } from '../../../demo/signature'

export async function handlePaymentEvent(request: Request, response: Response) {
  const event = verifySignature(request.body, request.get('x-signature'))
  if (event.type !== 'payment.succeeded') return response.sendStatus(204)

  const order = await db.orders.findByPaymentId(event.paymentId)
  if (!order) return response.sendStatus(404)
  if (order.status === 'paid') return response.sendStatus(200)

  const invoice = await db.invoices.create({ orderId: order.id, totals: order.totals })
  await sendReceipt(order, invoice)
  await db.orders.update(order.id, { status: 'paid', paidAt: event.createdAt })
  return response.sendStatus(200)
}`

export const INVOICES = `import { sql } from '../../../demo/client'
import type { Invoice, NewInvoice } from '../../../types'

export async function create(invoice: NewInvoice): Promise<Invoice> {
  const [row] = await sql\`
    insert into invoices (order_id, number, subtotal, tax, total)
    values (\${invoice.orderId}, nextval('invoice_numbers'), \${invoice.totals.subtotal},
            \${invoice.totals.tax}, \${invoice.totals.total})
    returning *\`
  return row
}

export async function forOrder(orderId: string): Promise<Invoice[]> {
  return sql\`select * from invoices where order_id = \${orderId} order by number\`
}

export async function between(from: Date, to: Date): Promise<Invoice[]> {
  return sql\`select * from invoices where issued_at >= \${from} and issued_at < \${to} order by number\`
}`

const SUITES = {
  'cart.test.ts': [
    'adds a line',
    'merges lines with one sku',
    'removes a line',
    'ships free above the limit',
    'applies a discount',
  ],
  'tax.test.ts': [
    'knows the standard rate',
    'knows the rate for books',
    'refuses an unknown country',
    'taxes a mixed order',
  ],
  'checkout.test.ts': [
    'needs an address',
    'reserves stock',
    'releases stock on timeout',
    'creates a payment',
    'keeps the cart on failure',
  ],
  'webhook.test.ts': [
    'refuses a bad signature',
    'ignores other events',
    'marks the order paid',
    'answers 404 for an unknown payment',
  ],
  'invoices.test.ts': [
    'numbers invoices in order',
    'lists by order',
    'lists by month',
    'renders the PDF',
    'shows the VAT number',
  ],
  'stock.test.ts': ['counts reservations', 'never goes below zero', 'restocks a return', 'warns when low'],
}

export function passingTests(): string {
  const lines = Object.entries(SUITES).flatMap(([file, names]) =>
    names.map((name) => ` ✓ test/${file} > ${name} ${(name.length % 9) + 1}ms`),
  )
  return `${lines.join('\n')}\n\n Test Files  ${Object.keys(SUITES).length} passed\n      Tests  ${lines.length} passed`
}

export function paymentLog(): string {
  const lines = Array.from({ length: 36 }, (_, i) => {
    const took = i % 12 === 7 ? 11_200 + i * 31 : 640 + ((i * 137) % 900)
    return `09:${String(10 + i).padStart(2, '0')}:0${i % 10} POST /webhooks/payment event=evt_${4810 + i - Number(i % 12 === 8)} status=200 took=${took}ms`
  })
  return lines.join('\n')
}
